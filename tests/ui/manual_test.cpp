#include "ui/shell/manual.h"

#include <QDirIterator>
#include <QScopeGuard>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>

#include "tests/ui/window_fixture.h"
#include "ui/shell/language.h"

namespace attune::ui {
namespace {

using Help = WindowTest;

// Of each piece of text in the document.
QList<QTextCharFormat> formatsIn(const QTextDocument& document) {
  QList<QTextCharFormat> formats;
  for (auto block = document.begin(); block.isValid(); block = block.next()) {
    for (auto piece = block.begin(); !piece.atEnd(); ++piece)
      formats << piece.fragment().charFormat();
  }
  return formats;
}

bool showsItsAnchor(const QTextBrowser& browser) {
  return std::ranges::any_of(formatsIn(*browser.document()), [&](const QTextCharFormat& format) {
    return format.anchorNames().contains(browser.source().fragment());
  });
}

TEST_F(Help, F1OpensTheManualAtEachPageInEitherLanguage) {
  const auto restore = qScopeGuard([] {
    chooseLanguage(Language::English);
    installLanguage();
  });
  for (const auto language : {Language::English, Language::Chinese}) {
    chooseLanguage(language);
    installLanguage();
    openWindow();
    const auto* browser = child<QTextBrowser>(child<Manual>(window.get()));
    for (const char* page : {"data", "label", "train", "classify", "inspect", "runs", "study"}) {
      child<QAction>(window.get(), page)->trigger();
      child<QAction>(window.get(), "showManual")->trigger();
      EXPECT_TRUE(showsItsAnchor(*browser)) << page;
      EXPECT_GT(browser->verticalScrollBar()->value(), 0) << page;
      EXPECT_EQ(browser->source().path().contains("zh-CN"), language == Language::Chinese);
    }
  }
}

TEST_F(Help, EveryLinkWithinTheManualLeadsToItsPageAndHeading) {
  Manual manual(nullptr);
  auto* browser = child<QTextBrowser>(&manual);
  QSet<QUrl> targets;
  QStringList pages{":/README.md", ":/README.zh-CN.md", ":/CHANGELOG.md"};
  for (QDirIterator files(":/docs", {"*.md"}, QDir::Files, QDirIterator::Subdirectories);
       files.hasNext();)
    pages << files.next();
  for (const auto& page : pages) {
    browser->setSource(QUrl("qrc" + page));
    for (const auto& format : formatsIn(*browser->document())) {
      if (!format.anchorHref().isEmpty())
        targets << browser->source().resolved(format.anchorHref());
    }
  }
  EXPECT_GT(targets.size(), 50);
  for (const auto& target : targets) {
    if (target.scheme() != "qrc" || !target.path().endsWith(".md")) continue;
    emit browser->anchorClicked(target);
    EXPECT_EQ(browser->source().toString(), target.toString());
    EXPECT_TRUE(!target.hasFragment() || showsItsAnchor(*browser))
        << target.toString().toStdString();
  }
}

}  // namespace
}  // namespace attune::ui
