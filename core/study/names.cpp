#include "core/study/names.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <set>

#include "core/models/catalog.h"
#include "core/predict/measure.h"

namespace attune {
namespace {

// The settings that an automatic name spells out. Empty for a name of the user's.
std::optional<Settings> settingsInName(const Variant& variant) {
  const auto kind = kindOf(variant);
  if (variant.isOutside()) return {};
  if (variant.name == kind || variant.name == modelAndEncoder(variant.settings)) return Settings();
  if (!variant.name.starts_with(kind + ' ')) return {};
  Settings spelt;
  for (const auto& [key, value] : variant.settings.given()) {
    if (variant.name.find(' ' + key + '=') != std::string::npos) spelt.set(key, value);
  }
  return variant.name == kind + ' ' + describe(spelt) ? std::optional(spelt) : std::nullopt;
}

// The part of a model that this setting takes out, if it does.
std::string partTakenOut(const std::string& key, const SettingValue& value) {
  static const std::map<std::string, const char*> symbols{{"use_alpha", "α"},
                                                          {"use_beta", "β"},
                                                          {"use_gamma", "γ"},
                                                          {"use_z", "z"},
                                                          {"lambda_on", "λ"}};
  const bool off = value == SettingValue(false);
  if (off && symbols.contains(key)) return symbols.at(key);
  if ((off && key == "epsilon_on") || (key == "perturbation" && formatSetting(value) == "none"))
    return translate(phrase("VariantTitles", "perturbation"));
  return {};
}

std::string titleInWords(const Study& study, const Variant& variant) {
  const auto spelt = settingsInName(variant);
  if (!spelt) return variant.name;
  const auto settings = settingsOf(study, {}, variant);
  auto title = variant.topicModel ? variant.topicModel->title()
                                  : translate(modelInfo(settings.text("model")).title);
  if (usesEncoder(settings)) {
    const auto encoder = shortEncoderName(settings);
    title += " + " + (encoder == "auto"   ? translate(phrase("VariantTitles", "encoder"))
                      : encoder == "best" ? translate(phrase("VariantTitles", "best encoder"))
                                          : encoder);
  }
  std::vector<std::string> missing;
  std::vector<std::string> others;
  for (const auto& [key, value] : spelt->given()) {
    if (const auto part = partTakenOut(key, value); !part.empty()) {
      missing.push_back(part);
    } else if (key != "encoder") {
      others.push_back(settingTitle(key) + " = " + valueInWords(key, value));
    }
  }
  // The first variant of the model may have settings that neither name tells of.
  const auto& first = *std::ranges::find_if(study.variants, [&](const Variant& other) {
    return !other.isOutside() && kindOf(other) == kindOf(variant);
  });
  for (const auto& [key, value] : first.settings.given()) {
    const bool told = key == "encoder" || !hasAutomaticName(first) ||
                      first.name.find(' ' + key + '=') != std::string::npos;
    if (told || key == "model" || variant.settings.has(key)) continue;
    others.push_back(settingTitle(key) + " = " + translate(phrase("VariantTitles", "default")));
  }
  if (!missing.empty())
    title = Message(phrase("VariantTitles", "{0} without {1}"), title, listed(missing)).text();
  return others.empty()
             ? title
             : Message(phrase("VariantTitles", "{0} ({1})"), title, listed(others)).text();
}

}  // namespace

std::string listed(const std::vector<std::string>& items) {
  return fmt::to_string(fmt::join(items, translate(phrase("VariantTitles", ", "))));
}

std::string kindOf(const Variant& variant) {
  if (variant.topicModel) return variant.topicModel->id();
  return variant.preset.empty() ? variant.settings.text("model") : variant.preset;
}

std::string describe(const Settings& choice) {
  std::string text;
  for (const auto& [key, value] : choice.given()) {
    text += fmt::format("{}{}={}", text.empty() ? "" : ", ", key, formatSetting(value));
  }
  return text;
}

std::string describe(const std::vector<Settings>& choices) {
  std::string text;
  for (const auto& choice : choices) text += (text.empty() ? "" : "; ") + describe(choice);
  return text;
}

Settings distinguishingSettings(const Study& study, const Variant& variant) {
  Settings own;
  for (const auto& entry : variant.settings.given()) {
    const auto differs = [&](const Variant& other) {
      return !other.isOutside() && kindOf(other) == kindOf(variant) &&
             (!other.settings.has(entry.first) ||
              other.settings.value(entry.first) != entry.second);
    };
    if (entry.first != "model" && std::ranges::any_of(study.variants, differs))
      own.set(entry.first, entry.second);
  }
  return own;
}

void nameVariants(Study& study) {
  for (auto& variant : study.variants) {
    if (!variant.name.empty()) continue;
    if (variant.isOutside()) {
      variant.name = variant.predictions.begin()->second.at(0).stem();
      continue;
    }
    const auto own = describe(distinguishingSettings(study, variant));
    variant.name = kindOf(variant) + (own.empty() ? "" : ' ' + own);
  }
}

bool hasAutomaticName(const Variant& variant) {
  return settingsInName(variant).has_value();
}

std::vector<std::string> variantTitles(const Study& study) {
  std::vector<std::string> titles;
  titles.reserve(study.variants.size());
  for (const auto& variant : study.variants) titles.push_back(titleInWords(study, variant));
  const std::multiset<std::string> all(titles.begin(), titles.end());
  for (std::size_t variant = 0; variant < titles.size(); ++variant) {
    if (all.count(titles[variant]) > 1) titles[variant] = study.variants[variant].name;
  }
  return titles;
}

std::string settingTitle(std::string_view key) {
  if (key == "encoder") return translate(phrase("VariantTitles", "Pretrained encoder"));
  if (key == "epsilon_ramp") return translate(phrase("VariantTitles", "Epochs over which ε rises"));
  if (key == "epochs") return translate(phrase("VariantTitles", "Most epochs"));
  if (key == "score") return translate(phrase("VariantTitles", "Best epoch chosen by"));
  auto title = translate(settingSpec(key).title);
  if (!key.starts_with("lr.")) return title;
  return Message(phrase("VariantTitles", "Learning rate ({0})"), title).text();
}

std::string valueInWords(std::string_view key, const SettingValue& value) {
  static constexpr std::array kWords{
      phrase("SettingValues", "none"),       phrase("SettingValues", "adversarial"),
      phrase("SettingValues", "random"),     phrase("SettingValues", "virtual"),
      phrase("SettingValues", "balanced"),   phrase("SettingValues", "words"),
      phrase("SettingValues", "characters"), phrase("SettingValues", "spaces"),
      phrase("SettingValues", "auto")};
  if (const auto* flag = std::get_if<bool>(&value))
    return translate(*flag ? phrase("SettingValues", "yes") : phrase("SettingValues", "no"));
  auto text = formatSetting(value);
  if (key == "score") return translate(titleOf(measureNamed(text)));
  if (key == "tokenizer" && text == "auto")
    return translate(
        phrase("SettingValues", "words, but characters for Chinese without word vectors"));
  if (key == "epsilon_scale")
    return translate(text == "token" ? phrase("SettingValues", "ε·√T for a text of T tokens")
                                     : phrase("SettingValues", "ε for the whole text"));
  if (key == "optimizer") return text == "adam" ? "Adam" : "RMSProp";
  if (key == "encoder")
    return text.empty() ? translate(kWords.front()) : shortEncoderName({{key, value}});
  const auto* word = std::ranges::find(kWords, std::string_view(text), &Phrase::english);
  return word != kWords.end() ? translate(*word) : text;
}

}  // namespace attune
