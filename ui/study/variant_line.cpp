#include "ui/study/variant_line.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QRegularExpression>

#include "core/io/error.h"
#include "core/models/catalog.h"
#include "core/study/names.h"
#include "core/topics/catalog.h"
#include "ui/common/text.h"
#include "ui/common/widgets.h"

namespace attune::ui {
namespace {

struct ModelOffer {
  QString title;
  QString description;
  Variant variant;
};

std::vector<ModelOffer> topicModelOffers() {
  std::vector<ModelOffer> offers;
  for (const auto& model : topics::modelChoices()) {
    for (const auto& input : topics::inputChoices()) {
      const topics::Spec spec{model.id, input.id};
      offers.push_back({qs(spec.title()),
                        qs(model.description) + '\n' + qs(input.description),
                        {.topicModel = spec}});
    }
  }
  return offers;
}

std::vector<ModelOffer> classifierOffers() {
  std::vector<ModelOffer> offers;
  for (const auto& info : modelCatalog())
    offers.push_back({qs(info.title), qs(info.description), {.settings = {{"model", info.id}}}});
  for (const auto& one : presets())
    offers.push_back({VariantLine::tr("Preset %1").arg(qs(one.name)),
                      qs(one.description),
                      {.preset = one.name}});
  return offers;
}

}  // namespace

void SettingsField::setSettings(const Settings& settings, const Settings& first) {
  given_ = settings;
  Settings front;
  Settings rest;
  for (const auto& [key, value] : settings.given()) (first.has(key) ? front : rest).set(key, value);
  QStringList parts{qs(describe(front)), qs(describe(rest))};
  parts.removeAll({});
  givenText_ = parts.join(", ");
  setText(givenText_);
  setCursorPosition(0);
}

Settings SettingsField::settings() const {
  if (text() == givenText_) return given_;
  // A value may hold commas or spaces of its own, as in upper_layers=64,32.
  static const QRegularExpression beforeKey(R"([\s,;，；、]+(?=[\w.]+\s*[=＝]))");
  static const QRegularExpression aroundEquals(R"(\s*[=＝]\s*)");
  static const QRegularExpression atEnds(R"(^[\s,;，；、]+|[\s,;，；、]+$)");
  Settings typed;
  for (auto item : text().remove(atEnds).split(beforeKey, Qt::SkipEmptyParts)) {
    const auto count = typed.given().size();
    item = item.replace(aroundEquals, "=").normalized(QString::NormalizationForm_KC);
    typed.assign(item.toStdString());
    if (typed.given().size() == count) {
      throw InputError(phrase("SettingsField", "{0} is given twice. Remove one of its values."),
                       item.section('=', 0, 0).toStdString());
    }
  }
  return typed;
}

VariantLine::VariantLine(Variant variant, const Settings& distinguishing)
    : given_(std::move(variant)), distinguishing_(distinguishing), name_(new QLineEdit) {
  auto* layout = new QHBoxLayout(this);
  layout->setContentsMargins({});
  const auto add = [layout](QWidget* part, int stretch) {
    part->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    layout->addWidget(part, stretch);
  };
  const auto addField = [&](QLineEdit* field, const char* name, const QString& title, int stretch) {
    field->setObjectName(name);
    field->setAccessibleName(title);
    field->setPlaceholderText(title);
    connect(field, &QLineEdit::textEdited, this, &VariantLine::edited);
    add(field, stretch);
  };
  if (given_.isOutside()) {
    QStringList names;
    for (const auto& [data, files] : given_.predictions) {
      for (const auto& file : files) names << qs(file.filename());
    }
    auto* label = new ElidedLabel;
    label->setText(tr("Predictions in %1").arg(names.join(", ")));
    add(label, 8);
  } else {
    auto own = given_.settings;
    own.erase("model");
    common_ = own;
    for (const auto& [key, value] : distinguishing.given()) common_.erase(key);
    settings_ = new SettingsField;
    settings_->setSettings(own, distinguishing);
    add(buildModelChoice(), 3);
    addField(settings_, "variantSettings",
             tr("Its own settings, such as %1").arg(given_.topicModel ? "epochs=20" : "epsilon=1"),
             5);
  }
  addField(name_, "variantName", tr("Name in the results"), 3);
  if (!hasAutomaticName(given_)) name_->setText(qs(given_.name));
}

QWidget* VariantLine::buildModelChoice() {
  model_ = makeComboBox(tr("Model"));
  model_->setObjectName("variantModel");
  const auto offers = given_.topicModel ? topicModelOffers() : classifierOffers();
  for (const auto& offer : offers) {
    model_->addItem(offer.title, qs(kindOf(offer.variant)));
    model_->setItemData(model_->count() - 1, plainTip(offer.description), Qt::ToolTipRole);
  }
  model_->setCurrentIndex(model_->findData(qs(kindOf(given_))));
  // Nothing of the earlier model stays: the new one starts from its own defaults.
  connect(model_, &QComboBox::currentIndexChanged, this, [this, offers](int index) {
    given_ = offers.at(index).variant;
    common_ = {};
    settings_->setSettings({});
    name_->clear();
    emit edited();
  });
  return model_;
}

void VariantLine::yieldTo(const Settings& shared) {
  if (settings_ == nullptr) return;
  const auto before = settings_->settings();
  auto own = before;
  for (const auto& [key, value] : common_.given()) {
    if (shared.has(key) && own.has(key) && own.value(key) == value) {
      own.erase(key);
      yielded_.insert(key);
    } else if (!shared.has(key) && yielded_.erase(key) > 0 && !own.has(key)) {
      own.set(key, value);
    }
  }
  if (own != before) settings_->setSettings(own, distinguishing_);
}

Variant VariantLine::variant() const {
  auto variant = given_;
  if (settings_ != nullptr) {
    variant.settings = settings_->settings();
    if (given_.settings.has("model")) variant.settings.set("model", given_.settings.value("model"));
  }
  const auto typed = name_->text().trimmed().toStdString();
  if (!typed.empty() || variant != given_ || !hasAutomaticName(given_)) variant.name = typed;
  return variant;
}

}  // namespace attune::ui
