#pragma once

#include <QSettings>

namespace attune::ui {

// What the window remembers between starts. A file that a newer version wrote is left alone, and
// one of this version is kept beside it.
QSettings preferences();
bool hasNewerPreferences();

}  // namespace attune::ui
