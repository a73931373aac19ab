#pragma once

#include <QStringList>

class QWidget;

namespace attune::ui {

// Asks where to save, and adds the filter's suffix to a name without one. Empty when cancelled.
QString askSavePath(QWidget* parent, const QString& title, const QString& name,
                    const QString& filters);
QString askOpenPath(QWidget* parent, const QString& title, const QString& filters = {});
QStringList askOpenPaths(QWidget* parent, const QString& title);  // in the order of their names
QString askFolder(QWidget* parent, const QString& title);
bool confirm(QWidget* parent, const QString& question, const QString& detail, const QString& verb);

}  // namespace attune::ui
