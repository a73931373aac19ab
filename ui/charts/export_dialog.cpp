#include "ui/charts/export_dialog.h"

#include <QApplication>
#include <QClipboard>
#include <QDoubleSpinBox>
#include <QFileInfo>
#include <QFormLayout>

#include "core/output/output_file.h"
#include "ui/common/dialogs.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"

namespace attune::ui {
namespace {

constexpr double oneColumn = 8;  // centimetres
constexpr double twoColumns = 16;
constexpr int longestFileName = 50;

QDoubleSpinBox* makeLength(const char* name, const QString& unit, double least, double most,
                           double value) {
  auto* box = withName(name, new QDoubleSpinBox);
  box->setRange(least, most);
  box->setDecimals(1);
  box->setSingleStep(0.5);
  box->setSuffix(' ' + unit);
  box->setValue(value);
  return box;
}

}  // namespace

QComboBox* makeLanguageChoice(Language current) {
  auto* box = withName("paperLanguage", makeComboBox(ExportDialog::tr("Language")));
  box->addItems({"English", "中文"});
  box->setCurrentIndex(static_cast<int>(current));
  return box;
}

ExportDialog::ExportDialog(std::vector<Drawing> drawings, QWidget* parent)
    : QDialog(parent),
      drawings_(std::move(drawings)),
      width_(makeLength("paperWidth", tr("cm"), 5, 50, rememberedStyle().centimetres)),
      points_(makeLength("paperPoints", tr("pt"), 7, 24, rememberedStyle().points)),
      language_(makeLanguageChoice(rememberedStyle().language)) {
  setWindowTitle(tr("Export for a paper"));
  setAttribute(Qt::WA_DeleteOnClose);
  picture_->setAlignment(Qt::AlignCenter);
  picture_->setMinimumWidth(1);
  previewing_.setSingleShot(true);
  previewing_.setInterval(60);
  connect(&previewing_, &QTimer::timeout, this, &ExportDialog::preview);
  connect(&writer_, &Job::failed, notice_, &Notice::postError);

  const auto addButton = [this](const QString& text, const std::function<void()>& act) {
    auto* button = buttons_->addButton(text, QDialogButtonBox::ActionRole);
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, this, act);
  };
  addButton(tr("Save the picture…"),
            [this] { save(tr("PDF document (*.pdf);;SVG drawing (*.svg);;PNG image (*.png)")); });
  addButton(tr("Copy the picture"), [this] {
    QApplication::clipboard()->setImage(imageOf(shown(), paperStyle()));
    notice_->post(Notice::Kind::Success, tr("The picture is on the clipboard."));
  });
  addButton(tr("Save the numbers…"), [this] { save(tr("CSV (*.csv)")); });
  buttons_->button(QDialogButtonBox::Close)->setAutoDefault(false);
  connect(buttons_, &QDialogButtonBox::accepted, this, &QDialog::accept);
  connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);
  connect(this, &QDialog::finished, this, [this] { rememberStyle(paperStyle()); });

  auto* view = vbox({which_, grow(frame_), {size_, Qt::AlignHCenter}});
  addTo(new QVBoxLayout(this), {grow(hbox({buildForm(), grow(view)})), notice_, buttons_});
  resize(lines(60), lines(40));

  for (const auto& drawing : drawings_) which_->addItem(drawing.name);
  which_->setVisible(drawings_.size() > 1);
  connect(which_, &QComboBox::currentIndexChanged, this, &ExportDialog::listChoices);
  listChoices();
}

QWidget* ExportDialog::buildForm() {
  const auto style = rememberedStyle();
  family_->setFontFilters(QFontComboBox::ScalableFonts);
  family_->setCurrentFont(style.family.isEmpty() ? QApplication::font() : QFont(style.family));
  family_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  grey_->setChecked(style.grey);
  auto* columns = hbox(
      {makeCommand(this, "paperColumns", tr("One column"), [this] { width_->setValue(oneColumn); }),
       makeCommand(this, "paperColumns", tr("Two columns"),
                   [this] { width_->setValue(twoColumns); })});
  auto* content = new QWidget;
  auto* form = new QFormLayout(content);
  form->setContentsMargins({});
  form->addRow(tr("Width"), width_);
  form->addRow(columns);
  form->addRow(tr("Font"), family_);
  form->addRow(tr("Text size"), points_);
  form->addRow(tr("Language"), language_);
  form->addRow(grey_);
  form->addRow(makeRule());
  form->addRow(choices_);
  const auto again = [this] { previewing_.start(); };
  for (auto* box : {width_, points_}) connect(box, &QDoubleSpinBox::valueChanged, this, again);
  connect(family_, &QComboBox::currentIndexChanged, this, again);
  connect(language_, &QComboBox::currentIndexChanged, this, again);
  connect(grey_, &Switch::toggled, this, again);
  auto* card = makeCard({makeScrollArea(content, tr("Style"))});
  card->setFixedWidth(std::max(content->minimumSizeHint().width(), lines(13)) + lines(3));
  return card;
}

void ExportDialog::offerAll(const QString& verb) {
  buttons_->addButton(verb, QDialogButtonBox::AcceptRole)->setDefault(true);
}

PaperStyle ExportDialog::paperStyle() const {
  return {width_->value(), family_->currentFont().family(), points_->value(),
          static_cast<Language>(language_->currentIndex()), grey_->isChecked()};
}

Drawing& ExportDialog::shown() {
  return drawings_.at(which_->currentIndex());
}

void ExportDialog::listChoices() {
  while (choices_->count() > 0) delete choices_->itemAt(0)->widget();
  for (auto& choice : shown().choices) {
    auto* box = new Switch(choice.name);
    box->setChecked(choice.on);
    connect(box, &Switch::toggled, this, [this, &choice](bool on) {
      choice.on = on;
      previewing_.start();
    });
    choices_->addWidget(box);
  }
  previewing_.start();
}

void ExportDialog::resizeEvent(QResizeEvent* /*event*/) {
  previewing_.start();
}

// As large as there is room, up to one and a half times its size in print.
void ExportDialog::preview() {
  const auto style = paperStyle();
  const double inches = style.centimetres / 2.54;
  const double dots = std::min(1.5 * logicalDpiX(), (frame_->width() - 3 * gap) / inches);
  auto picture = QPixmap::fromImage(imageOf(shown(), style, dots * devicePixelRatio()));
  const int room = qRound((frame_->height() - gap) * devicePixelRatio());
  if (picture.height() > room) picture = picture.scaledToHeight(room, Qt::SmoothTransformation);

  picture.setDevicePixelRatio(devicePixelRatio());
  picture_->setPixmap(picture);
  size_->setText(tr("%1 × %2 cm in print")
                     .arg(style.centimetres, 0, 'f', 1)
                     .arg(style.centimetres * picture.height() / picture.width(), 0, 'f', 1));
}

void ExportDialog::save(const QString& filters) {
  if (writer_.isBusy()) return;  // a second file would cancel the first
  const auto name = shown().name.simplified().left(longestFileName).remove('.');
  const auto file = askSavePath(this, tr("Export"), name, filters);
  if (file.isEmpty()) return;
  writer_.start(
      [file,
       bytes = fileOf(shown(), paperStyle(), QFileInfo(file).suffix().toLower())](const Progress&) {
        writeOutput(toPath(file), bytes());
        return pathText(toPath(file));
      },
      [this](const QString& written) {
        notice_->post(Notice::Kind::Success, tr("Saved %1.").arg(written));
      });
}

}  // namespace attune::ui
