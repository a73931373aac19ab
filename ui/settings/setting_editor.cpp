#include "ui/settings/setting_editor.h"

#include <QSlider>
#include <QStandardItemModel>
#include <algorithm>
#include <cmath>

#include "core/io/error.h"
#include "core/models/catalog.h"
#include "core/predict/predictor.h"
#include "ui/common/text.h"
#include "ui/common/widgets.h"
#include "ui/common/zoom.h"
#include "ui/settings/encoder_list.h"

namespace attune::ui {
namespace {

constexpr int sliderSteps = 200;
constexpr double boxWidth = 5.3;  // beside a slider, in lines: enough for 0.000246

// 0.00001 rather than 1e-05, while that is short. Either reads back to the same value.
QString boxText(const SettingValue& value) {
  if (const auto* real = std::get_if<double>(&value)) {
    const auto plain = QString::number(*real, 'f', QLocale::FloatingPointShortest);
    if (plain.size() <= 8) return plain;
  }
  return qs(formatSetting(value));
}

}  // namespace

QString fullTitle(const SettingSpec& spec) {
  return QObject::tr("%1: %2").arg(qs(spec.section), qs(spec.title));
}

SettingEditor::SettingEditor(const SettingSpec& spec) : spec_(spec), value_(spec.fallback) {
  setObjectName(qs(spec.key));
  setToolTip(plainTip(qs(spec.help)));
  auto* layout = hbox({}, gap);
  setLayout(layout);
  QWidget* control = nullptr;
  if (spec.type() == SettingType::Flag) {
    control = switch_ = new Switch;
    connect(switch_, &Switch::clicked, this, [this](bool on) { accept(on); });
    layout->addStretch();
  } else if (spec.key == "encoder") {
    control = encoders_ = new EncoderList;
    connect(encoders_, &EncoderList::chosen, this,
            [this](const std::string& name) { accept(name); });
  } else if (!spec.choices.empty() || spec.key == "model") {
    addChoices();
    control = list_;
  } else {
    control = box_ = new QLineEdit;
    if (spec.type() != SettingType::Text) box_->setAlignment(Qt::AlignRight);
    connect(box_, &QLineEdit::editingFinished, this, &SettingEditor::commit);
    if (spec.sliderHigh > 0) addSlider();
  }
  control->setAccessibleName(fullTitle(spec));
  control->setAccessibleDescription(qs(spec.help));
  layout->addWidget(control);
  setFocusProxy(slider_ != nullptr ? slider_ : control);  // Tab would skip what precedes the proxy
  display();
}

// ~QWidget takes the focus from the box, which would then commit to what is already destroyed.
SettingEditor::~SettingEditor() {
  if (box_ != nullptr) box_->disconnect(this);
}

void SettingEditor::addChoices() {
  list_ = makeComboBox({});
  for (const auto& choice : spec_.choices) list_->addItem(settingText(choice), qs(choice));
  if (spec_.key == "model") {
    for (const auto& model : modelCatalog()) {
      list_->addItem(qs(model.title), qs(model.id));
      list_->setItemData(list_->count() - 1, plainTip(qs(model.description)), Qt::ToolTipRole);
    }
  }
  if (const int cuda = list_->findData("cuda"); cuda >= 0 && !cudaAvailable()) {
    auto* item = static_cast<QStandardItemModel*>(list_->model())->item(cuda);
    item->setEnabled(false);
    item->setToolTip(tr("This build or this computer has no CUDA."));
  }
  connect(list_, &QComboBox::currentIndexChanged, this,
          [this] { accept(list_->currentData().toString().toStdString()); });
}

void SettingEditor::addSlider() {
  slider_ = new QSlider(Qt::Horizontal);
  slider_->setRange(0, sliderSteps);
  slider_->setSingleStep(4);
  slider_->setPageStep(20);
  slider_->setAccessibleName(fullTitle(spec_));
  ignoreIdleWheel(slider_);
  static_cast<QHBoxLayout*>(layout())->addWidget(slider_, 1);
  setWidthInLines(box_, boxWidth);

  settling_.setSingleShot(true);
  settling_.setInterval(350);
  connect(&settling_, &QTimer::timeout, this, [this] {
    if (!slider_->isSliderDown()) commit();
  });
  connect(slider_, &QSlider::sliderReleased, this, &SettingEditor::commit);
  connect(slider_, &QSlider::valueChanged, this, [this](int position) {
    box_->setText(boxText(valueAt(position)));
    box_->setModified(true);
    settling_.start();
  });
}

double SettingEditor::valueAt(int position) const {
  const double exact = spec_.sliderLow * std::pow(spec_.sliderHigh / spec_.sliderLow,
                                                  static_cast<double>(position) / sliderSteps);
  return QString::number(exact, 'g', 2).toDouble();
}

void SettingEditor::display() {
  if (switch_ != nullptr) switch_->setChecked(std::get<bool>(value_));
  if (encoders_ != nullptr) encoders_->setEncoder(std::get<std::string>(value_));
  if (list_ != nullptr) {
    const QSignalBlocker quiet(list_);
    list_->setCurrentIndex(list_->findData(qs(std::get<std::string>(value_))));
  }
  if (box_ != nullptr) box_->setText(boxText(value_));
  if (slider_ != nullptr) {
    const QSignalBlocker quiet(slider_);
    const double ratio = std::max(std::get<double>(value_) / spec_.sliderLow, 1.0);
    slider_->setValue(
        qRound(sliderSteps * std::log(ratio) / std::log(spec_.sliderHigh / spec_.sliderLow)));
  }
}

void SettingEditor::setValue(const SettingValue& value) {
  if (value == value_) return;
  value_ = value;
  if (box_ == nullptr || !box_->isModified()) display();
}

void SettingEditor::follow(double value) {
  if (box_ == nullptr || !box_->hasFocus()) setValue(value);
}

void SettingEditor::accept(const SettingValue& value) {
  const bool changed = value != value_;
  value_ = value;
  display();
  if (changed) emit edited(value);
}

bool SettingEditor::commit() {
  if (box_ == nullptr || !box_->isModified()) return true;
  settling_.stop();
  try {
    // An input method for Chinese types full-width digits and stops.
    const auto typed = box_->text().normalized(QString::NormalizationForm_KC).replace(u'。', u'.');
    accept(parseSetting(spec_.key, typed.toStdString()));
    return true;
  } catch (const InputError& error) {
    display();
    emit refused(errorText(error));
    return false;
  }
}

}  // namespace attune::ui
