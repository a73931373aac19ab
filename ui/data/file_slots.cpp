#include "ui/data/file_slots.h"

#include <QDir>
#include <QGridLayout>
#include <QPainter>
#include <QRegularExpression>
#include <QToolButton>
#include <set>

#include "core/data/readers/file_names.h"
#include "ui/common/dialogs.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/common/zoom.h"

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
    onZoom(this, [this](double) { setFixedHeight(lines(1.7)); });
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
  if (name.endsWith(".vec") || name.endsWith(".bin") || name.endsWith(".w2v")) return true;
  static const QRegularExpression known("^(glove|sgns|word2vec)(?![a-z])");
  static const QRegularExpression table(R"(\.(csv|tsv|xlsx|jsonl?)$)");
  if (!name.contains(known) || name.contains(table) || !QFileInfo(qs(path)).isFile()) return false;
  if (unpackedName(path) != path.filename()) return true;
  // Reviews may be of a glove, too. Vectors begin with a word and numbers, or with their counts.
  static const QRegularExpression numbers(R"(^\S+( [-+.\deE]+)+\s*$)");
  QFile file(qs(path));
  return file.open(QIODevice::ReadOnly) &&
         QString::fromUtf8(file.readLine(1 << 16)).contains(numbers);
}

Path DataSpec::* heldOutSlot(Part part) {
  if (part == Part::Test) return &DataSpec::test;
  return part == Part::Valid ? &DataSpec::valid : nullptr;
}

// Equal for train-1.tsv and test-1.csv.
std::string stemOf(const Path& path) {
  const auto rest = partNamed(path).rest;
  return rest.substr(0, rest.rfind('.'));
}

// Equal for train-1.tsv, train-2.tsv and test.tsv.
std::string seriesOf(const Path& path) {
  auto stem = stemOf(path);
  std::erase_if(stem, [](char c) {
    return std::string_view("0123456789-_. ").find(c) != std::string_view::npos;
  });
  return stem;
}

// A folder that holds training parts stands for those of one format, and any other path for itself.
std::vector<Path> trainingPartsOf(const Path& path, std::vector<Path>& passedOver) {
  const auto entries = someEntries(path);
  std::vector<Path> parts;
  std::set<std::string> seen;  // a packed file may lie beside its unpacked copy
  const auto isAlike = [&](const Path& entry) {
    return unpackedName(entry).extension() == unpackedName(parts.front()).extension();
  };
  for (const auto& entry : entries) {
    const auto own = partNamed(entry);
    if (own.part != Part::Train || isVectorFile(entry)) continue;
    // A folder named "training" may be one class among others.
    const bool isPart =
        QFileInfo(qs(entry)).isFile() || std::ranges::any_of(entries, [&](const Path& other) {
          return partNamed(other).part == Part::Test && seriesOf(other) == seriesOf(entry);
        });
    if (isPart && (parts.empty() || isAlike(entry)) && seen.insert(own.rest).second) {
      parts.push_back(entry);
    }
  }
  if (parts.empty()) return {path};
  for (const auto& entry : entries) {
    const bool alike = unpackedName(entry).has_extension() && isAlike(entry);
    if (alike || partNamed(entry).part != Part::None) passedOver.push_back(entry);
  }
  return parts;
}

void addSiblings(DataSpec& data, std::vector<Path>& passedOver) {
  const auto& first = data.train.front();
  const auto isTraining = [](const Path& file) { return partNamed(file).part == Part::Train; };
  if (!std::ranges::all_of(data.train, isTraining)) return;
  const auto similarity = [&](const Path& file) {
    return std::pair(stemOf(file) == stemOf(first),
                     unpackedName(file).extension() == unpackedName(first).extension());
  };
  for (const auto& entry : someEntries(first.parent_path())) {
    const auto part = partNamed(entry).part;
    if (part == Part::None || seriesOf(entry) != seriesOf(first) || isVectorFile(entry)) continue;
    if (similarity(entry).second) passedOver.push_back(entry);
    const auto slot = heldOutSlot(part);
    if (slot != nullptr && ((data.*slot).empty() || similarity(entry) > similarity(data.*slot))) {
      data.*slot = entry;
    }
  }
}

}  // namespace

bool usesFile(const DataSpec& data, const Path& file) {
  return std::ranges::count(data.train, file) > 0 ||
         std::ranges::any_of(kDataFiles,
                             [&](const auto& other) { return file == data.*other.path; });
}

SortedFiles sortIntoSlots(const QStringList& paths, const DataSpec& current) {
  DataSpec given;
  std::vector<Path> leftOut;
  for (const auto& text : paths) {
    const auto chosen = toPath(QDir::cleanPath(QFileInfo(text).absoluteFilePath()));
    for (const auto& path : trainingPartsOf(chosen, leftOut)) {
      // A test file on its own is opened like any other: that may be all that the user has.
      const auto part = paths.size() > 1 ? partNamed(path).part : Part::None;
      const auto slot = isVectorFile(path) ? &DataSpec::vectors : heldOutSlot(part);
      if (usesFile(given, path)) continue;
      if (slot == nullptr) {
        given.train.push_back(path);
      } else if ((given.*slot).empty()) {
        given.*slot = path;
      } else {
        leftOut.push_back(path);
      }
    }
  }
  auto data = given.train.empty() ? current : DataSpec{.train = given.train};
  if (!given.train.empty()) addSiblings(data, leftOut);
  for (const auto slot : {&DataSpec::valid, &DataSpec::test, &DataSpec::vectors}) {
    if (!(given.*slot).empty()) data.*slot = given.*slot;
  }
  std::set<Path> seen;
  std::erase_if(
      leftOut, [&](const Path& file) { return usesFile(data, file) || !seen.insert(file).second; });
  return {data, leftOut};
}

FileSlots::FileSlots() : Card(tr("Files")), grid_(new QGridLayout) {
  auto* add = makeIconButton("plus", tr("Join more files to the training rows"));
  add->setObjectName("addTraining");
  connect(add, &QToolButton::clicked, this, [this] {
    const auto paths = askOpenPaths(this, tr("Add training files"));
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
  addSlot("stopWords", tr("Stop words"), tr("Words to leave out, one on each line."),
          &DataSpec::stopWords, tr("Add…"));
  addSlot("pretrained", tr("Own LSTM"),
          tr("An LSTM language model that you made on Train. For BERT, choose an encoder there."),
          &DataSpec::pretrained, tr("Add…"));
}

void FileSlots::addTrainingRows() {
  const auto& files = data_.train;
  const auto chooseAll = [this] { emit chooseRequested(); };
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
