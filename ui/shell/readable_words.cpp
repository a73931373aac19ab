#include "ui/shell/readable_words.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QListView>
#include <QSortFilterProxyModel>
#include <QStringListModel>

#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"

namespace attune::ui {
namespace {

class ReadableWords : public QDialog {
  Q_DECLARE_TR_FUNCTIONS(ReadableWords)

 public:
  ReadableWords(const QStringList& words, QWidget* parent) : QDialog(parent) {
    setObjectName("readableWords");
    setWindowTitle(tr("Readable words"));
    auto* matches = new QSortFilterProxyModel(this);
    matches->setSourceModel(new QStringListModel(words, this));
    matches->setFilterCaseSensitivity(Qt::CaseInsensitive);
    auto* search = new QLineEdit;
    search->setPlaceholderText(tr("Search for a name or another word"));
    search->setAccessibleName(search->placeholderText());
    connect(search, &QLineEdit::textChanged, matches, &QSortFilterProxyModel::setFilterFixedString);
    auto* list = new QListView;
    list->setAccessibleName(windowTitle());
    list->setModel(matches);
    list->setUniformItemSizes(true);
    list->setEditTriggers(QAbstractItemView::NoEditTriggers);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* column = new QVBoxLayout(this);
    column->addWidget(
        makeParagraph(tr("Anyone who has the file can read these %1 words, each of which occurs in "
                         "at least three different texts. A rarer word can only be guessed at.")
                          .arg(countText(words.size()))));
    column->addWidget(search);
    column->addWidget(list, 1);
    column->addWidget(buttons);
    resize(lines(28), lines(30));
  }
};

}  // namespace

void showReadableWords(const Predictor& model, QWidget* parent) {
  QStringList words;
  for (const auto& word : model.readableWords()) words << qs(word);
  auto* dialog = new ReadableWords(words, parent);
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  dialog->open();
}

}  // namespace attune::ui
