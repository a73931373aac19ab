#include "ui/shell/manual.h"

#include <QDesktopServices>
#include <QFile>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/shell/language.h"

namespace attune::ui {
namespace {

// As the manual's links name a heading.
QString anchorOf(const QString& heading) {
  static const QRegularExpression punctuation(R"([^\w\- ])",
                                              QRegularExpression::UseUnicodePropertiesOption);
  return heading.toLower().remove(punctuation).replace(' ', '-');
}

// Qt's Markdown gives headings no anchors and tables no room, and shows pictures at any size.
class ManualBrowser : public QTextBrowser {
 protected:
  void doSetSource(const QUrl& page, QTextDocument::ResourceType /*type*/) override {
    QTextBrowser::doSetSource(page, QTextDocument::MarkdownResource);
    QTextCursor edit(document());
    edit.beginEditBlock();
    for (auto block = document()->begin(); block.isValid(); block = block.next()) restyle(block);
    for (auto* frame : document()->rootFrame()->childFrames()) {
      if (auto* table = qobject_cast<QTextTable*>(frame)) restyle(*table);
    }
    edit.endEditBlock();
    if (page.hasFragment()) scrollToAnchor(page.fragment());
  }

  QVariant loadResource(int type, const QUrl& name) override {
    auto resource = QTextBrowser::loadResource(type, name);
    if (type != QTextDocument::ImageResource) return resource;
    return QImage::fromData(resource.toByteArray())
        .scaledToWidth(lines(44), Qt::SmoothTransformation);
  }

 private:
  static void restyle(const QTextBlock& block) {
    QTextCursor cursor(block);
    auto format = block.blockFormat();
    format.setNonBreakableLines(false);
    if (format.headingLevel() > 0) {
      format.setTopMargin(lines(1));
      format.setBottomMargin(lines(0.4));
    }
    cursor.setBlockFormat(format);
    if (format.headingLevel() == 0) return;
    QTextCharFormat named;
    named.setAnchor(true);
    named.setAnchorNames({anchorOf(block.text())});
    cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
    cursor.mergeCharFormat(named);
  }

  static void restyle(QTextTable& table) {
    auto format = table.format();
    format.setBorderCollapse(true);
    format.setBorderBrush(theme().outline);
    format.setCellSpacing(0);
    format.setCellPadding(4);
    format.setTopMargin(gap);
    format.setBottomMargin(gap);
    table.setFormat(format);
  }
};

}  // namespace

Manual::Manual(QWidget* parent) : QDialog(parent), browser_(new ManualBrowser) {
  setWindowTitle(tr("Manual"));
  browser_->setAccessibleName(tr("Manual"));
  browser_->setOpenLinks(false);
  browser_->document()->setDocumentMargin(2 * gap);
  connect(browser_, &QTextBrowser::anchorClicked, this, &Manual::follow);

  auto* back = makeAction(this, "manualBack", tr("Back"), {}, QKeySequence::Back);
  back->setEnabled(false);
  connect(back, &QAction::triggered, browser_, &QTextBrowser::backward);
  connect(browser_, &QTextBrowser::backwardAvailable, back, &QAction::setEnabled);
  auto* contents = makeCommand(this, "manualContents", tr("Contents"), [this] {
    const bool chinese = installedLanguage() == Language::Chinese;
    follow(QUrl(chinese ? "qrc:/docs/zh-CN/README.md" : "qrc:/docs/README.md"));
  });
  auto* search = makeField(tr("Find on this page"));
  connect(search, &QLineEdit::returnPressed, this, [this, search] {
    if (browser_->find(search->text())) return;
    browser_->moveCursor(QTextCursor::Start);
    browser_->find(search->text());
  });

  addTo(new QVBoxLayout(this), {hbox({back, contents, grow(search)}), grow(browser_)});
  resize(lines(52), lines(42));
}

void Manual::showPage(const QString& file, const QString& heading) {
  const bool translated =
      installedLanguage() == Language::Chinese && QFile::exists(":/docs/zh-CN/" + file);
  QUrl page((translated ? "qrc:/docs/zh-CN/" : "qrc:/docs/") + file);
  if (!heading.isEmpty()) page.setFragment(anchorOf(heading));
  show();
  activateWindow();
  browser_->setFocus();
  follow(page);
}

void Manual::follow(const QUrl& link) {
  const auto target = browser_->source().resolved(link);
  if (target.scheme() != "qrc") {
    QDesktopServices::openUrl(target);
  } else if (QFile::exists(':' + target.path())) {
    browser_->setSource(target);
  }
}

}  // namespace attune::ui
