#pragma once

#include <span>

#include "core/models/catalog.h"
#include "core/study/study.h"

// How a study's variants really differ, whatever they are called.
namespace attune {

// The settings that shape the training. A part that is switched off has one spelling.
Settings effectiveSettings(const Settings& given, const DataProfile& data,
                           const Variant& variant = {});

// Throws InputError when two variants come to the same training on every data set, or a searched
// value would not take effect.
void checkVariantsDiffer(const Study& study, std::span<const Cell> cells);

// For each variant that differs from the first in more than its model, or in several settings.
std::vector<Message> notesOnVariants(const Study& study, std::span<const Cell> cells);

}  // namespace attune
