package i18n

func (l Lang) mahjongError(error) (line, column int, cause string) { return 0, 0, "" }
