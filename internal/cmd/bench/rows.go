package main

func engine(game, name, times string) run { return benchmark("./engine/"+game, name, times) }

func doves(task, name string) row {
	return row{task: "Doves: " + task, ours: engine("doves", name, "1s").time()}
}

func annealing(task, stage string) row {
	method := func(name string) figure { return engine("mojipittan", "Methods/"+stage+"/"+name, "1x").in("points") }
	return row{"Mojipittan: " + task + " in 2 s", method("anneal"), "random playouts", method("playout")}
}

func window(task, unit string) row {
	return row{
		"Window: " + task, benchmark(".", "Window/kaiseki", "5x").in(unit),
		"an empty Fyne window", benchmark(".", "Window/empty", "5x").in(unit),
	}
}

func handlers(game, name string) row {
	return row{
		task: "Window: longest handler while " + game + " searches",
		ours: benchmark("./gui", "Handlers/"+name, "2x").in("longest-ms"),
	}
}

func words(name, times string) figure { return benchmark("./dict", name, times).time() }

var (
	oqBest, oqPlain = engine("oq", "StartBest", "3x"), engine("oq", "StartPlain", "1x")
	longText        = benchmark(".", "LongText", "1x")
	longRecord      = benchmark("./gui", "LongRecord/99996", "1x")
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
	doves("win in 11", "Prove/win_11"),
	doves("the start, to depth 9", "Prove/unknown_9"),
	{
		"Doves: the start to depth 15, on two threads", engine("doves", "Threads/2", "3x").time(),
		"one thread", engine("doves", "Threads/1", "3x").time(),
	},

	{"OQ: the start, to depth 4", oqBest.time(), "plain expectimax", oqPlain.time()},
	{
		task: "Coach: explaining a move of Doves whose value is known",
		ours: benchmark("./internal/app/boardgame", "Explain/doves", "1s").time(),
	},

	{
		"Mahjong: scoring a hand rich in symbols", engine("mahjong", "Score/referee", "300x").time(),
		"every bracketing", engine("mahjong", "Score/naive", "300x").time(),
	},

	{
		"Kirby: fitting 64 rows", engine("kirby", "Solve/both-ways", "1s").time(),
		"simulating one row", engine("kirby", "Simulation", "1x").time(),
	},
	{task: "Kirby: 64 rows under a typed formula", ours: engine("kirby", "Solve/formula", "1s").time()},
	{task: "Kirby: planning a fly shot", ours: engine("kirby", "Plan/fly", "1s").time()},

	{"Words: reading 200,000 as a list", words("Read200k/list", "5x"), "ten times as many", words("Read2M", "1x")},
	{task: "Words: reading 200,000 as `.xlsx`", ours: words("Read200k/xlsx", "3x")},
	{task: "Words: loading the standard list", ours: words("LoadStandard", "5x")},
	{task: "Library: listing 5,000 games", ours: benchmark("./internal/app/library", "Open", "5x").time()},

	window("appearing", "ms-to-appear"),
	window("private memory when idle", "private-MB"),
	window("share of a core when idle", "idle-cpu-percent"),
	handlers("Mojipittan", "moji"),
	{task: "Window: longest first visit to a tab", ours: benchmark("./gui", "Clicks", "2x").in("first-visit-ms")},
	{
		"Window: a key in a field of 5,000 characters", longText.in("long-cpu-ms"),
		"in a sentence", longText.in("sentence-cpu-ms"),
	},
	{
		"Window: opening a record of 10,000 moves", benchmark("./gui", "LongRecord/9996", "1x").in("ms-to-open"),
		"ten times as many", longRecord.in("ms-to-open"),
	},
}
