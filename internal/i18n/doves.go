package i18n

func (l Lang) dovesError(error) (line, column int, cause string) { return 0, 0, "" }
