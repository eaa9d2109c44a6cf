// Package words holds the word list in use, which the Dictionary tab sets and
// the Mojipittan tab plays with.
package words

import "kaiseki/dict"

// InUse is the word list in use. It is for the UI thread.
type InUse struct {
	List *dict.Dictionary // nil while it loads
	ID   string           // names the list's content, to tie a saved answer to it

	// OnChange is called after each Set.
	OnChange func()
}

// Set changes the list.
func (u *InUse) Set(list *dict.Dictionary, id string) {
	u.List, u.ID = list, id
	if u.OnChange != nil {
		u.OnChange()
	}
}
