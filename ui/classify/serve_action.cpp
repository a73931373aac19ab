#include "ui/classify/serve_action.h"

#include <QDesktopServices>
#include <QUrl>

#include "ui/common/text.h"
#include "ui/shell/language.h"

namespace attune::ui {

ServeAction::ServeAction(QObject* parent, Notice* notice)
    : QAction(tr("Web page"), parent), notice_(notice) {
  setObjectName("serveModel");
  setToolTip(tr("Serve this model to a browser on this computer"));
  setCheckable(true);
  connect(this, &QAction::toggled, this, &ServeAction::follow);
  connect(&job_, &Job::failed, this, [this](const QString& reason) {
    setChecked(false);
    notice_->postError(reason);
  });
}

void ServeAction::setModel(std::shared_ptr<const Predictor> model) {
  setEnabled(model != nullptr);
  if (std::exchange(model_, std::move(model)) == model_ || !isChecked()) return;
  model_ ? follow() : setChecked(false);
}

// Starting packs the model's weights and stopping waits for answers, so all of it is a job.
void ServeAction::follow() {
  if (!isChecked()) {
    notice_->hide();
    const auto last = std::make_shared<std::shared_ptr<ModelServer>>(std::move(server_));
    return job_.start([last](const Progress&) { return std::exchange(*last, {}) != nullptr; },
                      [](bool) {});
  }
  job_.start(
      [server = server_, model = model_](const Progress&) {
        if (!server)
          return std::make_shared<ModelServer>(model, ServerOptions{.http = {.port = 0}});
        server->reload([&] { return model; });
        return server;
      },
      [this](std::shared_ptr<ModelServer> server) {
        if (std::exchange(server_, std::move(server))) return;
        const auto url = qs(server_->url());
        const auto open = [url] {
          QDesktopServices::openUrl(QUrl(url + "/?lang=" + codeOf(installedLanguage())));
        };
        notice_->post(Notice::Kind::Success,
                      tr("The model is served at %1, to this computer only.").arg(url));
        notice_->addButton(tr("Open"), open);
        notice_->addButton(tr("Stop"), [this] { setChecked(false); });
        open();
      });
}

}  // namespace attune::ui
