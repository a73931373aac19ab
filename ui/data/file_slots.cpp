#include "ui/data/file_slots.h"

#include <QFileDialog>
#include <QGridLayout>
#include <QPainter>
#include <QToolButton>

#include "core/data/formats.h"
#include "ui/common/preferences.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"

namespace attune::ui {
namespace {

using Path = std::filesystem::path;

constexpr std::size_t mostTrainingRows = 4;
constexpr int mostSiblings = 5000;

// A flat button that fills its cell, with its text at the left and shortened to fit.
class SlotButton : public QToolButton {
 public:
  SlotButton(QString text, bool filled) : text_(std::move(text)), filled_(filled) {
    setProperty("role", "flat");
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setFixedHeight(lines(1.7));
  }

 protected:
  void paintEvent(QPaintEvent* event) override {
    QToolButton::paintEvent(event);
    const auto area = rect().adjusted(4, 0, -2, 0);
    QPainter painter(this);
    painter.setPen(filled_ ? theme().text : theme().accent);
    painter.drawText(area, Qt::AlignVCenter,
                     fontMetrics().elidedText(text_, Qt::ElideMiddle, area.width()));
  }

 private:
  QString text_;
  bool filled_;
};

// Only names are read here, and only so many: a folder of single texts may hold a million.
std::vector<Path> someEntries(const Path& folder) {
  std::vector<Path> entries;
  std::error_code error;
  for (std::filesystem::directory_iterator entry(folder, error), end;
       !error && entry != end && entries.size() < mostSiblings; entry.increment(error)) {
    if (!entry->path().filename().string().starts_with('.')) entries.push_back(entry->path());
  }
  std::ranges::sort(entries);
  return entries;
}

bool isVectorFile(const Path& path) {
  const auto name = qs(unpackedName(path)).toLower();
  return name.endsWith(".vec") || name.endsWith(".bin") || name.endsWith(".w2v") ||
         name.startsWith("glove") || name.startsWith("sgns.") || name.startsWith("word2vec");
}

// A folder that holds a training part stands for that part.
Path trainingPartOf(const Path& path) {
  const auto entries = someEntries(path);
  const auto isTraining = [](const Path& entry) { return partNamed(entry).part == Part::Train; };
  const auto found = std::ranges::find_if(entries, isTraining);
  if (found == entries.end()) return path;
  const auto rest = partNamed(*found).rest;
  // A folder named "training" may be one class among others.
  const bool isPart =
      QFileInfo(qs(*found)).isFile() || std::ranges::any_of(entries, [&](const Path& entry) {
        return partNamed(entry).part == Part::Test && partNamed(entry).rest == rest;
      });
  return isPart ? *found : path;
}

void addSiblings(DataSpec& data) {
  const auto own = partNamed(data.train.front());
  if (data.train.size() > 1 || own.part != Part::Train) return;
  const auto stem = [](const std::string& rest) { return rest.substr(0, rest.rfind('.')); };
  for (const auto& entry : someEntries(data.train.front().parent_path())) {
    const auto other = partNamed(entry);
    if (stem(other.rest) != stem(own.rest)) continue;
    auto* slot = other.part == Part::Test    ? &data.test
                 : other.part == Part::Valid ? &data.valid
                                             : nullptr;
    if (slot != nullptr && (slot->empty() || other.rest == own.rest)) *slot = entry;
  }
}

}  // namespace

DataSpec sortIntoSlots(const QStringList& paths, const DataSpec& current) {
  DataSpec given;
  for (const auto& text : paths) {
    const auto path = trainingPartOf(toPath(QDir::cleanPath(QFileInfo(text).absoluteFilePath())));
    // A test file on its own is opened like any other: that may be all that the user has.
    const auto part = paths.size() > 1 ? partNamed(path).part : Part::None;
    if (isVectorFile(path)) {
      given.vectors = path;
    } else if (part == Part::Test && given.test.empty()) {
      given.test = path;
    } else if (part == Part::Valid && given.valid.empty()) {
      given.valid = path;
    } else {
      given.train.push_back(path);
    }
  }
  auto data = given.train.empty() ? current : DataSpec{.train = given.train};
  if (!given.train.empty()) addSiblings(data);
  for (const auto slot : {&DataSpec::valid, &DataSpec::test, &DataSpec::vectors}) {
    if (!(given.*slot).empty()) data.*slot = given.*slot;
  }
  return data;
}

QStringList askDataFiles(QWidget* parent, const QString& title) {
  const QString key = "files/lastFolder";
  QFileDialog dialog(parent, title, preferences().value(key, QDir::homePath()).toString());
  dialog.setFileMode(QFileDialog::ExistingFiles);
  if (dialog.exec() != QDialog::Accepted) return {};
  preferences().setValue(key, QFileInfo(dialog.selectedFiles().value(0)).absolutePath());
  return dialog.selectedFiles();
}

FileSlots::FileSlots() : Card(tr("Files")), grid_(new QGridLayout) {
  auto* add = makeIconButton("plus", tr("Join more files to the training rows"));
  add->setObjectName("addTraining");
  connect(add, &QToolButton::clicked, this, [this] {
    const auto paths = askDataFiles(this, tr("Add training files"));
    if (paths.isEmpty()) return;
    change([&](DataSpec& data) {
      for (const auto& path : paths) {
        if (std::ranges::count(data.train, toPath(path)) == 0) data.train.push_back(toPath(path));
      }
    });
  });
  header()->addWidget(add);
  grid_->setColumnStretch(1, 1);
  grid_->setVerticalSpacing(1);
  body()->addLayout(grid_);
  setData({});
}

void FileSlots::setData(const DataSpec& data) {
  auto files = data;
  files.options = data_.options;
  const bool same = files == data_ && rows_ > 0;
  data_ = data;
  if (same) return;
  while (auto* item = grid_->takeAt(0)) {
    // One of these may be the button whose click is being handled.
    item->widget()->hide();
    item->widget()->setObjectName({});
    item->widget()->deleteLater();
    delete item;
  }
  rows_ = 0;
  addTrainingRows();
  addSlot("valid", tr("Validation"), tr("Rows that pick the best epoch."), &DataSpec::valid,
          tr("From training…"));
  addSlot("test", tr("Test"), tr("Rows that are scored once, at the end."), &DataSpec::test,
          tr("From training…"));
  addSlot("unlabelled", tr("Unlabelled"), tr("More texts to learn from, without labels."),
          &DataSpec::unlabelled, tr("Add…"));
  addSlot("vectors", tr("Word vectors"), tr("A word2vec, GloVe or fastText .vec file."),
          &DataSpec::vectors, tr("Add…"));
  addSlot("dictionary", tr("Dictionary"), tr("Words to keep whole, one on each line."),
          &DataSpec::dictionary, tr("Add…"));
}

void FileSlots::addTrainingRows() {
  const auto& files = data_.train;
  const auto chooseAll = [this] {
    const auto paths = askDataFiles(this, tr("Open labelled texts"));
    if (!paths.isEmpty()) emit changed(sortIntoSlots(paths, data_));
  };
  if (files.empty()) addRow("train", tr("Training"), tr("Open…"), {}, chooseAll, {});
  if (files.size() > mostTrainingRows) {
    QStringList names;
    for (const auto& file : files) names << qs(file.filename());
    addRow("train", tr("Training"), tr("%1 files").arg(files.size()), names.mid(0, 30).join('\n'),
           chooseAll, [this] { change([](DataSpec& data) { data.train.clear(); }); });
    return;
  }
  for (std::size_t i = 0; i < files.size(); ++i) {
    const auto replace = [this, i] {
      const auto path = askOpenPath(this, tr("Training"));
      if (!path.isEmpty()) change([&](DataSpec& data) { data.train[i] = toPath(path); });
    };
    const auto remove = [this, i] {
      change([i](DataSpec& data) { data.train.erase(data.train.begin() + static_cast<long>(i)); });
    };
    addRow("train", i == 0 ? tr("Training") : QString(), qs(files[i].filename()),
           pathText(files[i]), replace, remove);
  }
}

void FileSlots::addSlot(const QString& name, const QString& title, const QString& help,
                        Path DataSpec::* slot, const QString& whenEmpty) {
  const auto choose = [this, title, slot] {
    const auto path = askOpenPath(this, title);
    if (!path.isEmpty()) change([&](DataSpec& data) { data.*slot = toPath(path); });
  };
  const auto& path = data_.*slot;
  if (path.empty()) {
    addRow(name, title, whenEmpty, help, choose, {});
  } else {
    addRow(name, title, qs(path.filename()), help + '\n' + pathText(path), choose,
           [this, slot] { change([slot](DataSpec& data) { (data.*slot).clear(); }); });
  }
}

void FileSlots::addRow(const QString& name, const QString& title, const QString& text,
                       const QString& tip, const std::function<void()>& choose,
                       const std::function<void()>& remove) {
  auto* button = new SlotButton(text, remove != nullptr);
  button->setObjectName(name + "Slot");
  button->setAccessibleName(title + ' ' + text);
  if (!tip.isEmpty()) button->setToolTip(plainTip(tip));
  connect(button, &QToolButton::clicked, this, choose);
  grid_->addWidget(makeLabel(title, "muted"), rows_, 0);
  grid_->addWidget(button, rows_, 1);
  if (remove) {
    auto* close = makeIconButton("close", tr("Remove this file from the set"));
    close->setObjectName(name + "Remove");
    connect(close, &QToolButton::clicked, this, remove);
    grid_->addWidget(close, rows_, 2);
  }
  ++rows_;
}

void FileSlots::change(const std::function<void(DataSpec&)>& edit) {
  auto data = data_;
  edit(data);
  emit changed(data);
}

}  // namespace attune::ui
