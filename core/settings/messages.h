#pragma once

#include "core/io/message.h"

namespace attune::messages {

inline constexpr auto unknownSetting = phrase(
    "UnknownSetting",
    "There is no setting \"{0}\". Did you mean \"{1}\"? `attune-cli settings` lists them all.");
inline constexpr auto notAnAssignment =
    phrase("NotAnAssignment", "\"{0}\" sets nothing. Write it as KEY=VALUE, such as epochs=10.");
inline constexpr auto editionIsNoChoice =
    phrase("EditionIsNoChoice",
           "A new run or study cannot have edition {0}. Leave that setting out. To repeat an "
           "earlier run, replay it.");
inline constexpr auto settingNeedsFlag =
    phrase("SettingNeedsFlag", "The setting {0} cannot be \"{1}\". Give true or false.");
inline constexpr auto settingNeedsInteger =
    phrase("SettingNeedsInteger",
           "The setting {0} cannot be \"{1}\". Give a whole number from {2} to {3}.");
inline constexpr auto settingNeedsNumber = phrase(
    "SettingNeedsNumber",
    "The setting {0} cannot be \"{1}\". Give a number from {2} to {3}, with a point for decimals.");
inline constexpr auto settingNeedsChoice =
    phrase("SettingNeedsChoice", "The setting {0} cannot be \"{1}\". Give one of: {2}.");
inline constexpr auto settingNeedsWidths = phrase(
    "SettingNeedsWidths",
    "The setting {0} cannot be \"{1}\". Give up to {2} widths from 1 to {3}, such as 64,32.");
inline constexpr auto settingNeedsBalancedKeys =
    phrase("SettingNeedsBalancedKeys",
           "The setting {0} cannot be \"{1}\". Give lambda or learning rates, such as "
           "lambda,lr.critic.");

}  // namespace attune::messages
