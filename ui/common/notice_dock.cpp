#include <QEvent>
#include <algorithm>

#include "ui/common/theme.h"
#include "ui/common/widgets.h"

namespace attune::ui {
namespace {

class NoticeDock : public QObject {
 public:
  NoticeDock(QWidget* page, const QList<Notice*>& notices)
      : QObject(page), page_(page), notices_(notices), content_(makePanel(vbox({}, 4))) {
    for (auto* notice : notices) {
      content_->layout()->addWidget(notice);
      notice->installEventFilter(this);
    }
    area_ = makeScrollArea(content_, Notice::tr("Notices"));
    area_->setParent(page);
    area_->setFocusPolicy(Qt::NoFocus);
    area_->hide();
    page->installEventFilter(this);
  }

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override {
    const auto type = event->type();
    if (watched == page_ ? type == QEvent::Resize || type == QEvent::Show
                         : type == QEvent::ShowToParent || type == QEvent::HideToParent ||
                               type == QEvent::LayoutRequest) {
      place();
    }
    return false;
  }

 private:
  void place() const {
    const int width = page_->width() - 2 * pageMargin;
    content_->layout()->invalidate();
    const int needed = content_->layout()->totalHeightForWidth(width) + 1;
    const int height = std::min(needed, page_->height() / 5);
    // A bar that came by itself would narrow the text, add a line, and so stay.
    area_->setVerticalScrollBarPolicy(needed > height ? Qt::ScrollBarAlwaysOn
                                                      : Qt::ScrollBarAlwaysOff);
    area_->setGeometry(pageMargin, page_->height() - height - gap, width, height);
    const bool shown = !std::ranges::all_of(notices_, &QWidget::isHidden);
    area_->setVisible(shown);
    page_->setContentsMargins(0, 0, 0, shown ? height + gap / 2 : 0);
  }

  QWidget* page_;
  QList<Notice*> notices_;
  QWidget* content_;
  QScrollArea* area_;
};

}  // namespace

void dockNotices(QWidget* page, const QList<Notice*>& notices) {
  new NoticeDock(page, notices);
}

}  // namespace attune::ui
