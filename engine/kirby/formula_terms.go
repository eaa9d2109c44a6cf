package kirby

import "cmp"

// Each function here returns nil for what it does not know.

func boolToInt(b bool) int {
	if b {
		return 1
	}
	return 0
}

func abs(n int) int { return max(n, -n) }

func call(name string, arguments []term) term {
	if len(arguments) == 1 {
		return unary(name, arguments[0])
	}
	t := arguments[0]
	for _, next := range arguments[1:] {
		t = binary(name, t, next)
	}
	return t
}

func unary(name string, a term) term {
	switch name {
	case "+":
		return a
	case "-":
		return func(s *scope) int { return s.bounded(-a(s)) }
	case "!", "not":
		return func(s *scope) int { return boolToInt(a(s) == 0) }
	case "~":
		return func(s *scope) int { return ^a(s) }
	case "abs":
		return func(s *scope) int { return s.bounded(abs(a(s))) }
	case "sign":
		return func(s *scope) int { return cmp.Compare(a(s), 0) }
	}
	return nil
}

func binary(name string, a, b term) term {
	divide := func(by func(x, y int) int) term {
		return func(s *scope) int {
			if y := b(s); y != 0 {
				return s.bounded(by(a(s), y))
			}
			return s.fail(FormulaDivision)
		}
	}
	shift := func(by func(x, y int) int) term {
		return func(s *scope) int {
			if y := b(s); y >= 0 {
				return s.bounded(by(a(s), min(y, 32)))
			}
			return s.fail(FormulaOverflow)
		}
	}
	return map[string]term{
		"+":      func(s *scope) int { return s.bounded(a(s) + b(s)) },
		"-":      func(s *scope) int { return s.bounded(a(s) - b(s)) },
		"*":      func(s *scope) int { return s.bounded(a(s) * b(s)) },
		"/":      divide(func(x, y int) int { return x / y }),
		"%":      divide(func(x, y int) int { return x % y }),
		">>":     shift(func(x, y int) int { return x >> y }),
		"<<":     shift(func(x, y int) int { return x << y }),
		"==":     func(s *scope) int { return boolToInt(a(s) == b(s)) },
		"!=":     func(s *scope) int { return boolToInt(a(s) != b(s)) },
		"<":      func(s *scope) int { return boolToInt(a(s) < b(s)) },
		"<=":     func(s *scope) int { return boolToInt(a(s) <= b(s)) },
		">":      func(s *scope) int { return boolToInt(a(s) > b(s)) },
		">=":     func(s *scope) int { return boolToInt(a(s) >= b(s)) },
		"&&":     func(s *scope) int { return boolToInt(a(s) != 0 && b(s) != 0) },
		"and":    func(s *scope) int { return boolToInt(a(s) != 0 && b(s) != 0) },
		"||":     func(s *scope) int { return boolToInt(a(s) != 0 || b(s) != 0) },
		"or":     func(s *scope) int { return boolToInt(a(s) != 0 || b(s) != 0) },
		"min":    func(s *scope) int { return min(a(s), b(s)) },
		"max":    func(s *scope) int { return max(a(s), b(s)) },
		"&":      func(s *scope) int { return a(s) & b(s) },
		"|":      func(s *scope) int { return a(s) | b(s) },
		"bitand": func(s *scope) int { return a(s) & b(s) },
		"bitor":  func(s *scope) int { return a(s) | b(s) },
		"bitxor": func(s *scope) int { return a(s) ^ b(s) },
	}[name]
}
