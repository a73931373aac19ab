#pragma once

#include <filesystem>
#include <functional>

#include "core/io/progress.h"
#include "ui/common/widgets.h"
#include "ui/inspect/task.h"

namespace attune::ui {

// Asks for a file, and writes a list to it on another thread.
class CsvButton : public QWidget {
  Q_OBJECT

 public:
  using Writer = std::function<void(const std::filesystem::path&, const Progress&)>;

  // `prepare` is called on a click, and returns a writer that captures only values.
  CsvButton(const char* name, const QString& fileName, std::function<Writer()> prepare);

 private:
  void write(const QString& fileName, Writer writer);

  QToolButton* button_ = makeIconButton("save", tr("Save this list as CSV"));
  Task* task_ = new Task;
};

}  // namespace attune::ui
