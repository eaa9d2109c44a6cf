package main

func engine(game, name, times string) run { return run{"./engine/" + game, name, times} }

func doves(task, name string) row {
	return row{task: "Doves: " + task, ours: engine("doves", name, "1s").time()}
}

func annealing(task, stage string) row {
	method := func(name string) figure { return engine("mojipittan", "Methods/"+stage+"/"+name, "1x").in("points") }
	return row{"Mojipittan: " + task + " in 2 s", method("anneal"), "random playouts", method("playout")}
}

func window(task, unit string) row {
	return row{
		"Window: " + task, run{".", "Window/kaiseki", "5x"}.in(unit),
		"an empty Fyne window", run{".", "Window/empty", "5x"}.in(unit),
	}
}

func handlers(game, name string) row {
	return row{
		task: "Window: longest handler while " + game + " searches",
		ours: run{"./gui", "Handlers/" + name, "2x"}.in("longest-ms"),
	}
}

func words(name, times string) figure { return run{"./dict", name, times}.time() }

var (
	oqBest, oqPlain = engine("oq", "StartBest", "3x"), engine("oq", "StartPlain", "1x")
	clicks          = run{"./gui", "Clicks", "2x"}
	longRecord      = run{"./gui", "LongRecord/99996", "1x"}
)

var rows = []row{
	{
		"Dice: a roll of 7 dice", engine("dice", "Small/solver", "1s").time(),
		"every order of them", engine("dice", "Small/brute", "1s").time(),
	},
	{task: "Dice: a thrown roll", ours: engine("dice", "SolveThrown", "2s").time()},
	{task: "Dice: the slowest roll found", ours: engine("dice", "SolveSlowest", "1s").time()},

	annealing("a 7×9 stage", "07-mushroom.*"),
	annealing("a 9×13 stage", "12-starry-sky.*"),
	{
		"Mojipittan: 5 s on two threads", engine("mojipittan", "Threads/2", "1x").in("steps"),
		"one thread", engine("mojipittan", "Threads/1", "1x").in("steps"),
	},

	{task: "Second Best: solving the game, on all cores", ours: engine("secondbest", "Solve/call", "3x").time()},
	{
		"Second Best: reading the cached table", engine("secondbest", "ReadTable", "1s").time(),
		"solving it", engine("secondbest", "Solve/call", "3x").time(),
	},

	doves("win in 7", "Prove/win_7"),
	doves("loss in 8", "Prove/loss_8"),
	doves("win in 9", "Prove/win_9"),
	doves("loss in 10", "Prove/loss_10"),
	doves("win in 11", "Prove/win_11"),
	doves("the start, to depth 9", "Prove/unknown_9"),
	doves("perft 6", "Perft6"),
	{
		"Doves: the start to depth 15, on two threads", engine("doves", "Threads/2", "3x").time(),
		"one thread", engine("doves", "Threads/1", "3x").time(),
	},

	{"OQ: the start, to depth 4", oqBest.time(), "plain expectimax", oqPlain.time()},
	{"OQ: the positions that it visits", oqBest.in("nodes"), "plain expectimax", oqPlain.in("nodes")},
	{
		"OQ: 20 middle games on two threads", engine("oq", "MiddleAllThreads", "5x").time(),
		"one thread", engine("oq", "MiddleOneThread", "5x").time(),
	},

	{
		"Mahjong: scoring a hand rich in symbols", engine("mahjong", "Score/referee", "300x").time(),
		"every bracketing", engine("mahjong", "Score/naive", "300x").time(),
	},
	{task: "Mahjong: the slowest of 100 proofs of 7 tiles", ours: engine("mahjong", "Best/7", "100x").in("worst-ms")},

	{
		"Kirby: fitting 64 rows", engine("kirby", "Solve/both-ways", "1s").time(),
		"simulating one row", engine("kirby", "Simulation", "1x").time(),
	},
	{task: "Kirby: 64 rows counted one way", ours: engine("kirby", "Solve/one-way", "1s").time()},
	{task: "Kirby: 64 rows under the multiplying model", ours: engine("kirby", "Solve/multiply", "1s").time()},
	{task: "Kirby: 64 rows under a typed formula", ours: engine("kirby", "Solve/formula", "1s").time()},

	{"Words: reading 200,000 as a list", words("Read200k/list", "5x"), "ten times as many", words("Read2M", "1x")},
	{task: "Words: reading 200,000 as `.xlsx`", ours: words("Read200k/xlsx", "3x")},

	window("appearing", "ms-to-appear"),
	window("private memory when idle", "private-MB"),
	window("all resident memory when idle", "idle-MB"),
	window("share of a core when idle", "idle-cpu-percent"),
	handlers("Mojipittan", "moji"),
	handlers("Doves", "doves"),
	handlers("OQ", "oq"),
	handlers("Mahjong", "mahjong"),
	{task: "Window: longest first visit to a tab", ours: clicks.in("first-visit-ms")},
	{task: "Window: longest opening of the rules", ours: clicks.in("rules-ms")},
	{task: "Window: longest handler in exporting a PNG", ours: clicks.in("export-ms")},
	{
		"Window: longest handler in opening 10,000 moves", run{"./gui", "LongRecord/9996", "1x"}.in("longest-ms"),
		"ten times as many", longRecord.in("longest-ms"),
	},
	{
		"Window: opening a record of 10,000 moves", run{"./gui", "LongRecord/9996", "1x"}.in("ms-to-open"),
		"ten times as many", longRecord.in("ms-to-open"),
	},
}
