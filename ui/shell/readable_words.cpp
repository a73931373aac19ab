#include "ui/shell/readable_words.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QListView>
#include <QSortFilterProxyModel>
#include <QStringListModel>

#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"

namespace attune::ui {

void showReadableWords(const Predictor& model, QWidget* parent) {
  QStringList words;
  for (const auto& word : model.readableWords()) words << qs(word);
  auto* dialog = withName("readableWords", new QDialog(parent));
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  dialog->setWindowTitle(QObject::tr("Readable words"));
  auto* matches = new QSortFilterProxyModel(dialog);
  matches->setSourceModel(new QStringListModel(words, dialog));
  matches->setFilterCaseSensitivity(Qt::CaseInsensitive);
  auto* search = makeField(QObject::tr("Search for a name or another word"));
  QObject::connect(search, &QLineEdit::textChanged, matches,
                   &QSortFilterProxyModel::setFilterFixedString);
  auto* list = new QListView;
  list->setAccessibleName(dialog->windowTitle());
  list->setModel(matches);
  list->setUniformItemSizes(true);
  list->setEditTriggers(QAbstractItemView::NoEditTriggers);
  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
  QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);

  const auto about = QObject::tr(
      "Anyone who has the file can read these %1 words, each of which occurs in "
      "at least three different texts. A rarer word can only be guessed at.");
  addTo(new QVBoxLayout(dialog),
        {makeParagraph(about.arg(countText(words.size()))), search, grow(list), buttons});
  dialog->resize(lines(28), lines(30));
  dialog->open();
}

}  // namespace attune::ui
