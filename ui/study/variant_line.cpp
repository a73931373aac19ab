#include "ui/study/variant_line.h"

#include <QBoxLayout>
#include <QComboBox>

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

VariantLine::VariantLine(Variant variant, const Settings& distinguishing,
                         const SettingsField& shared)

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
    settings_->beneath = [this, &shared] {
      auto others = ofModel();
      others.overlay(shared.settings());
      return others;
    };
    add(buildModelChoice(), 3);
    addField(settings_, "variantSettings", tr("Its own settings"), 5);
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

Settings VariantLine::ofModel() const {
  return given_.preset.empty() ? Settings{{"model", given_.settings.value("model")}}
                               : preset(given_.preset).settings;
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
