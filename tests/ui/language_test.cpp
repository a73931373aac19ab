#include "ui/shell/language.h"

#include <QAction>
#include <QApplication>
#include <QDialogButtonBox>
#include <QInputMethodEvent>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTextBlock>

#include "core/predict/predictor.h"
#include "tests/support/environment.h"
#include "tests/ui/window_fixture.h"
#include "ui/classify/classify_page.h"
#include "ui/train/train_page.h"

namespace attune::ui {
namespace {

using testing::HasSubstr;

class InChinese : public WindowTest {
 protected:
  ~InChinese() override {
    window.reset();
    chooseLanguage({});
    installLanguage();
  }

  QString textOf(const QString& button) const {
    return child<QAbstractButton>(window.get(), button + "Button")->text();
  }
};

TEST_F(InChinese, TheLocaleTranslatesTheWindowTheCoreAndQtsDialogs) {
  const auto locale = test::onlyLocale("zh_CN.UTF-8");
  installLanguage();
  openWindow({qs(folder / "none.safetensors")});
  EXPECT_EQ(textOf("train"), "训练");
  EXPECT_EQ(textOf("start"), "开始");  // without the menu's shortcut letter
  EXPECT_EQ(child<QAction>(window.get(), "start")->shortcut(), QKeySequence("Ctrl+R"));
  EXPECT_TRUE(eventually([this] { return notice("classifyNotice").contains("无法打开"); }));
  EXPECT_THAT(child<QWidget>(window.get(), "untilStopped")->toolTip().toStdString(),
              HasSubstr("耐心值"));
  EXPECT_THAT(QDialogButtonBox(QDialogButtonBox::Cancel).buttons().at(0)->text().toStdString(),
              HasSubstr("取消"));
}

TEST_F(InChinese, TheMenuOffersARestartAfterWhichTheRunCanBeResumed) {
  openWindowWithData();
  click(child<QWidget>(window.get(), "untilStopped"));
  press("start");
  ASSERT_TRUE(eventually([this] { return state() == "Training"; }));
  const auto run = find<TrainPage>()->runFolder();

  child<QAction>(window.get(), "language.zh_CN")->trigger();
  EXPECT_EQ(chosenLanguage(), Language::Chinese);
  int restarts = 0;
  QObject::connect(window.get(), &MainWindow::restartRequested, [&restarts] { ++restarts; });
  clickButton(window.get(), "立即重启");
  EXPECT_EQ(restarts, 1);

  window->close();
  installLanguage();
  openWindow();
  EXPECT_TRUE(child<QAction>(window.get(), "language.zh_CN")->isChecked());
  clickButton(window.get(), "继续运行");
  EXPECT_TRUE(eventually([this] { return state() == "训练中"; }));
  EXPECT_EQ(find<TrainPage>()->runFolder(), run);
}

TEST_F(InChinese, ChoosingTheLanguageInUseAsksForNoRestart) {
  openWindow();
  child<QAction>(window.get(), "language.zh_CN")->trigger();
  EXPECT_NE(notice("windowNotice"), "");
  child<QAction>(window.get(), "language.en")->trigger();
  EXPECT_EQ(notice("windowNotice"), "");
}

TEST_F(InChinese, ClassifyAnswersWhatAnInputMethodCommitsAndNotWhatItComposes) {
  openWindow({qs(trainedRun("run") / "model.safetensors")});
  auto* input = child<QPlainTextEdit>(window.get(), "classifyInput");
  ASSERT_TRUE(eventually([input] { return input->isVisible(); }));
  EXPECT_TRUE(input->testAttribute(Qt::WA_InputMethodEnabled));
  std::string read;
  QObject::connect(find<ClassifyPage>(), &ClassifyPage::answered, input,
                   [&read](const Prediction& prediction) {
                     read.clear();
                     for (const auto& token : prediction.tokens) read += token;
                   });
  const auto send = [input](const QString& composing, const QString& committed) {
    QInputMethodEvent event(composing, {});
    event.setCommitString(committed);
    QApplication::sendEvent(input, &event);
  };

  send("hen'hao", {});
  EXPECT_EQ(input->toPlainText(), "");
  send("chi", "很好");
  EXPECT_TRUE(eventually([&read] { return read == "很好"; }));
  // The answer has come in mid-word, and must not end the composing.
  EXPECT_EQ(input->textCursor().block().layout()->preeditAreaText(), "chi");
  send({}, "吃");
  EXPECT_TRUE(eventually([&read] { return read == "很好吃"; }));
}

}  // namespace
}  // namespace attune::ui
