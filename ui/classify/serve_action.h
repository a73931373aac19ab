#pragma once

#include <QAction>

#include "core/serve/server.h"
#include "ui/common/job.h"
#include "ui/common/widgets.h"

namespace attune::ui {

// While it is checked, a model is served on loopback. It opens the server's page in the browser.
class ServeAction : public QAction {
  Q_OBJECT

 public:
  ServeAction(QObject* parent, Notice* notice);

  void setModel(std::shared_ptr<const Predictor> model);  // null stops the server

 private:
  void follow();

  Notice* notice_;
  std::shared_ptr<const Predictor> model_;
  std::shared_ptr<ModelServer> server_;
  Job job_;
};

}  // namespace attune::ui
