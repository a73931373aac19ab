#include "ui/settings/encoder_list.h"

#include <QAbstractItemView>
#include <QFileDialog>

#include "core/encoder/catalogue.h"
#include "ui/common/text.h"
#include "ui/common/widgets.h"

namespace attune::ui {

EncoderList::EncoderList() {
  setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
  ignoreIdleWheel(this);
  addItem(tr("Learn from my rows alone"), QString(""));
  addItem(QString(), kAutoEncoder);
  insertSeparator(count());
  for (const auto& entry : encoderCatalogue()) {
    addItem(
        tr("%1: %2, %3 MB")
            .arg(qs(entry.shortName()), qs(titleOf(entry.language)), countText(entry.megabytes())),
        qs(entry.name));
  }
  addItem(tr("An encoder in a folder…"));
  setRecommended({});
  connect(this, &QComboBox::activated, this, &EncoderList::choose);
}

void EncoderList::setRecommended(const std::string& name) {
  const auto* entry = catalogueEntry(name);
  setItemText(1, entry == nullptr
                     ? tr("Pretrained encoder (recommended)")
                     : tr("Pretrained, %1 MB (recommended)").arg(countText(entry->megabytes())));
  setItemData(1, plainTip(qs(name)), Qt::ToolTipRole);
  view()->setMinimumWidth(view()->sizeHintForColumn(0) + 3 * gap);
}

void EncoderList::setEncoder(const std::string& name) {
  name_ = name;
  if (findData(qs(name)) < 0) {
    insertItem(count() - 1, qs(std::filesystem::path(name).filename()), qs(name));
    setItemData(count() - 2, plainTip(qs(name)), Qt::ToolTipRole);
  }
  setCurrentIndex(name.empty() ? 0 : findData(qs(name)));
}

void EncoderList::choose(int index) {
  auto name = itemData(index).toString().toStdString();
  if (index == count() - 1) {
    name = toPath(QFileDialog::getExistingDirectory(this, tr("Choose an encoder's folder")));
    setEncoder(name_);
    if (name.empty()) return;
  }
  emit chosen(name);
}

}  // namespace attune::ui
