#include <QEvent>
#include <algorithm>

#include "ui/common/theme.h"
#include "ui/common/widgets.h"

namespace attune::ui {
namespace {

class NoticeLayer : public QObject {
 public:
  NoticeLayer(QWidget* page, const QList<Notice*>& notices, Qt::Alignment side)
      : QObject(page),
        page_(page),
        notices_(notices),
        side_(side),
        content_(makePanel(vbox({}, 4))) {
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
    const int width = std::min(page_->width() - 2 * pageMargin - 2 * gap, lines(44));
    content_->layout()->invalidate();
    const int needed = content_->layout()->totalHeightForWidth(width) + 1;
    const int height = std::min(needed, page_->height() / 3);
    // A bar that came by itself would narrow the text, add a line, and so stay.
    area_->setVerticalScrollBarPolicy(needed > height ? Qt::ScrollBarAlwaysOn
                                                      : Qt::ScrollBarAlwaysOff);
    const int left =
        side_ == Qt::AlignRight ? page_->width() - width - pageMargin - gap : pageMargin + gap;
    area_->setGeometry(left, page_->height() - height - pageMargin - gap, width, height);
    area_->setVisible(!std::ranges::all_of(notices_, &QWidget::isHidden));
    area_->raise();
  }

  QWidget* page_;
  QList<Notice*> notices_;
  Qt::Alignment side_;
  QWidget* content_;
  QScrollArea* area_;
};

}  // namespace

void floatNotices(QWidget* page, const QList<Notice*>& notices, Qt::Alignment side) {
  new NoticeLayer(page, notices, side);
}

}  // namespace attune::ui
