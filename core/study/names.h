#pragma once

#include <string>
#include <vector>

#include "core/study/study.h"

// What a study's variants and settings are called: for programs, and in a paper.
namespace attune {

std::string listed(const std::vector<std::string>& items);  // with the language's comma

std::string kindOf(const Variant& variant);  // the id of its topic model, preset or model

std::string describe(const Settings& choice);                // "epsilon=1, lr.classifier=0.001"
std::string describe(const std::vector<Settings>& choices);  // with semicolons between

// Of a variant's settings, those that another variant of its model does not share.
Settings distinguishingSettings(const Study& study, const Variant& variant);

// Gives each nameless variant its model's id and those settings: "avbc use_alpha=false".
void nameVariants(Study& study);
bool hasAutomaticName(const Variant& variant);

// For each variant: the name that the user gave it, or else one in words: "AVBC without α".
std::vector<std::string> variantTitles(const Study& study);

std::string settingTitle(std::string_view key);  // "ε", "Learning rate (Critic)"
std::string valueInWords(std::string_view key, const SettingValue& value);

}  // namespace attune
