package native

/*
#cgo pkg-config: gtk+-3.0
#cgo LDFLAGS: -lX11
#include <gtk/gtk.h>
#include <gdk/gdkx.h>

static gboolean set_owner(GSignalInvocationHint *hint, guint count, const GValue *values, gpointer owner) {
	GtkWidget *widget = g_value_get_object(values);
	GdkWindow *window = gtk_widget_get_window(widget);
	if (GTK_IS_FILE_CHOOSER_DIALOG(widget) && GDK_IS_X11_WINDOW(window))
		XSetTransientForHint(GDK_WINDOW_XDISPLAY(window), GDK_WINDOW_XID(window), (Window)owner);
	return TRUE;
}

static void own_dialogs(Window owner) {
	g_type_class_ref(GTK_TYPE_WIDGET); // which registers its signals
	g_signal_add_emission_hook(g_signal_lookup("realize", GTK_TYPE_WIDGET), 0, set_owner, (gpointer)owner, NULL);
}
*/
import "C"

import "sync"

var owning sync.Once

// ownDialogs keeps GTK's file dialogs above the window. The dialog package cannot name an
// owner, so each dialog is told as it is made.
func (w Window) ownDialogs() { owning.Do(func() { C.own_dialogs(C.Window(w)) }) }
