package i18n

func (l Lang) kirbyError(error) (line, column int, cause string) { return 0, 0, "" }
