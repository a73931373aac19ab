#include <QApplication>
#include <QFileDialog>
#include <QMenuBar>
#include <QMessageBox>

#include "core/encoder/state_cache.h"
#include "ui/classify/classify_page.h"
#include "ui/common/dialogs.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/data/data_page.h"
#include "ui/shell/language.h"
#include "ui/shell/main_window.h"
#include "ui/shell/manual.h"
#include "ui/shell/recent_files.h"
#include "ui/study/study_page.h"
#include "ui/train/train_page.h"

namespace attune::ui {

void MainWindow::buildMenus() {
  buildFileMenu();
  auto* train = menuBar()->addMenu(tr("&Train"));
  train->addActions(train_->runActions());
  train->addSeparator();
  train->addActions(studies_->newActions());
  buildViewMenu();

  auto* help = menuBar()->addMenu(tr("&Help"));
  auto* manual = new Manual(this);
  const auto explainPage = [this, manual] {
    manual->showPage("window.md", pageActions_->checkedAction()->text());
  };
  help->addAction(tr("&Manual for this page"), Qt::Key_F1, this, explainPage)
      ->setObjectName("showManual");
  help->addAction(tr("&Tutorial"), this, [manual] { manual->showPage("tutorial.md"); });
  help->addSeparator();
  help->addAction(tr("&About Attune"), this, [this] {
    QMessageBox::about(this, tr("About Attune"),
                       tr("<h3>Attune %1</h3><p>A workbench for classifying short texts in Chinese "
                          "and English.</p><p>Free software under the GNU GPL, version 3 or later. "
                          "The sample reviews are model-written.</p>")
                           .arg(QApplication::applicationVersion()));
  });
  help->addAction(tr("About &Qt"), qApp, &QApplication::aboutQt);
}

void MainWindow::buildFileMenu() {
  auto* menu = menuBar()->addMenu(tr("&File"));
  menu->addAction(tr("&Open data…"), QKeySequence::Open, this, [this] {
    showPage(data_);
    data_->chooseFile();
  });
  menu->addAction(classify_->openAction());
  menu->addAction(tr("Open r&un…"), this, [this] {
    const auto folder = QFileDialog::getExistingDirectory(this, tr("Open a run"), qs(workspace_));
    if (!folder.isEmpty()) openPaths({folder});
  });
  menu->addAction(studies_->openAction());
  auto* recent = menu->addMenu(tr("Open &recent"));
  recent->setObjectName("recentMenu");
  connect(recent, &QMenu::aboutToShow, this, [this, recent] { fillRecentMenu(recent); });
  auto* samples = menu->addMenu(tr("Open s&ample"));
  for (const auto& sample : samples_) {
    samples->addAction(sample.first, this,
                       [this, path = toPath(sample.second)] { openData({.train = {path}}); });
  }
  menu->addSeparator();
  menu->addActions({classify_->saveAction(), classify_->fileAction()});
  menu->addSeparator();
  menu->addAction(tr("Change &workspace…"), this, &MainWindow::chooseWorkspace);
  menu->addAction(tr("Clear cached s&tates…"), this, &MainWindow::clearStates)
      ->setObjectName("clearStates");
  menu->addSeparator();
  menu->addAction(tr("&Quit"), tr("Ctrl+Q"), this, &QWidget::close);
}

void MainWindow::clearStates() {
  if (!confirm(this,
               tr("Delete %1 MB of cached states?").arg(countText(cachedStateBytes() / 1'000'000)),
               tr("An encoder's states of your texts are kept in %1, so that the next run on them "
                  "starts at once. Runs and saved models do not need them.")
                   .arg(pathText(stateCacheFolder())),
               tr("Delete"))) {
    return;
  }
  notice_->attempt(clearCachedStates);
}

void MainWindow::fillRecentMenu(QMenu* menu) {
  menu->clear();
  const auto recent = recentFiles();
  for (const auto& file : recent) {
    const auto text = fontMetrics().elidedText(pathText(file.path), Qt::ElideMiddle, lines(36));
    auto* action = menu->addAction(QString(text).replace('&', "&&"), this, [this, file] {
      file.data ? openData(*file.data) : openModel(file.path);
    });
    action->setIcon(icon(file.data ? "data" : "classify", &Theme::muted));
  }
  menu->addSeparator();
  menu->addAction(tr("Clear this list"), this, forgetRecentFiles)->setEnabled(!recent.isEmpty());
}

void MainWindow::buildViewMenu() {
  auto* menu = menuBar()->addMenu(tr("&View"));
  menu->addActions(pageActions_->actions());
  menu->addSeparator();
  buildLanguageMenu(menu->addMenu(tr("L&anguage")));
  auto* themes = menu->addMenu(tr("&Theme"));
  auto* group = new QActionGroup(themes);
  for (const auto& [choice, title] : {std::pair(Appearance::System, tr("As the &system")),
                                      {Appearance::Light, tr("&Light")},
                                      {Appearance::Dark, tr("&Dark")}}) {
    auto* action = themes->addAction(title, this, [chosen = choice] { setAppearance(chosen); });
    action->setCheckable(true);
    action->setChecked(choice == appearance());
    group->addAction(action);
  }
  menu->addAction(tr("&Larger text"), this, [] { setTextZoom(textZoom() + 0.1); })
      ->setShortcuts({tr("Ctrl++"), tr("Ctrl+=")});
  menu->addAction(tr("&Smaller text"), tr("Ctrl+-"), this, [] { setTextZoom(textZoom() - 0.1); });
  menu->addAction(tr("&Normal text"), tr("Ctrl+0"), this, [] { setTextZoom(1); });
}

void MainWindow::buildLanguageMenu(QMenu* menu) {
  auto* group = new QActionGroup(menu);
  const auto add = [&](std::optional<Language> language, const QString& title) {
    auto* action = menu->addAction(title, this, [this, language] {
      chooseLanguage(language);
      offerToRestart();
    });
    action->setObjectName(QString("language.") + (language ? codeOf(*language) : "system"));
    action->setCheckable(true);
    action->setChecked(language == chosenLanguage());
    group->addAction(action);
  };
  add({}, tr("As the &system"));
  add(Language::English, "&English");  // each in its own language
  add(Language::Chinese, "简体中文(&C)");
}

// The offer is in the language that was just chosen, which may be the only one that the user reads.
void MainWindow::offerToRestart() {
  const auto language = userLanguage(chosenLanguage());
  if (language == installedLanguage()) {
    notice_->hide();
    return;
  }
  constexpr auto offer = phrase("Restart",
                                "The language changes when Attune restarts. A run or a study in "
                                "progress is saved, and can go on afterwards.");
  notice_->post(Notice::Kind::Info, inLanguage(language, offer));
  notice_->addButton(inLanguage(language, phrase("Restart", "Restart now")),
                     [this] { emit restartRequested(); });
}

}  // namespace attune::ui
