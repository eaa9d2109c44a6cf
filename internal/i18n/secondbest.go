package i18n

import "kaiseki/engine/secondbest"

func (l Lang) secondBestCause(e *secondbest.Error) string {
	return l.T("secondbest-error."+string(e.Cause), e.Text, e.Space+1, e.Got, e.Black, e.White, l.Describe(e.Err))
}
