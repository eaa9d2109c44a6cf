package i18n

func (l Lang) oqError(error) (line, column int, cause string) { return 0, 0, "" }
