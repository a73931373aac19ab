#pragma once

#include <QList>
#include <QPair>
#include <QString>

namespace attune::ui {

// Copies the bundled samples to the user's data folder, since runs refer to files. Returns their
// titles and paths, the one in the user's language first; none when the folder is not writable.
QList<QPair<QString, QString>> installSamples();

}  // namespace attune::ui
