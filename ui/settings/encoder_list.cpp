#include "ui/settings/encoder_list.h"

#include <QAbstractItemView>
#include <QFileDialog>
#include <QInputDialog>

#include "core/encoder/catalogue.h"
#include "ui/common/text.h"
#include "ui/common/widgets.h"

namespace attune::ui {

EncoderList::EncoderList() {
  setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
  ignoreIdleWheel(this);
  addItem(tr("Learn from my rows alone"), QString(""));
  for (const char* choice : {kAutoEncoder, kBestEncoder}) addItem(QString(), choice);
  insertSeparator(count());
  for (const auto& entry : encoderCatalogue()) {
    addItem(
        tr("%1: %2, %3 MB")
            .arg(qs(entry.shortName()), qs(titleOf(entry.language)), countText(entry.megabytes())),
        qs(entry.name));
  }
  addItem(tr("A name on the Hub…"));
  addItem(tr("An encoder in a folder…"));
  describeChoices({}, {});
  connect(this, &QComboBox::activated, this, &EncoderList::choose);
}

void EncoderList::describeChoices(const std::string& recommended, const QStringList& times) {
  for (int index = 1; auto text : {tr("Pretrained, quick"), tr("Pretrained, most accurate")}) {
    const auto* entry =
        catalogueEntry(resolvedEncoder(itemData(index).toString().toStdString(), recommended));
    if (entry != nullptr) {
      const auto megabytes = countText(entry->megabytes());
      const auto time = times.value(index - 1);
      text = time.isEmpty() ? tr("%1: %2 MB").arg(text, megabytes)
                            : tr("%1: %2 MB, %3").arg(text, megabytes, time);
    }
    setItemText(index, text);
    setItemData(index++, entry != nullptr ? plainTip(qs(entry->name)) : QString(), Qt::ToolTipRole);
  }
  view()->setMinimumWidth(view()->sizeHintForColumn(0) + 3 * gap);
}

void EncoderList::setEncoder(const std::string& name) {
  name_ = name;
  if (findData(qs(name)) < 0) {
    insertItem(count() - 2, qs(std::filesystem::path(name).filename()), qs(name));
    setItemData(count() - 3, plainTip(qs(name)), Qt::ToolTipRole);
  }
  setCurrentIndex(name.empty() ? 0 : findData(qs(name)));
}

void EncoderList::choose(int index) {
  auto name = itemData(index).toString().toStdString();
  if (index >= count() - 2) {
    name = index == count() - 1
               ? toPath(QFileDialog::getExistingDirectory(this, tr("Choose an encoder's folder")))
                     .string()
               : QInputDialog::getText(this, tr("An encoder on the Hub"),
                                       tr("Its name, such as FacebookAI/roberta-base"))
                     .trimmed()
                     .toStdString();
    setEncoder(name_);
    if (name.empty()) return;
  }
  emit chosen(name);
}

}  // namespace attune::ui
