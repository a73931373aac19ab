#pragma once

namespace attune::ui {

// Names the application, and installs its resources, translations and theme. Needs a QApplication.
void setUpApplication();

// Makes SIGINT and SIGTERM close every window, which checkpoints a run, and exit with status 130.
void closeOnSignals();

}  // namespace attune::ui
