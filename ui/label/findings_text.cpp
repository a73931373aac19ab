#include "ui/label/findings_text.h"

#include "core/label/messages.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/label/findings_view.h"

namespace attune::ui {

QString findingsText(const Findings& findings, std::span<const TextGroup> groups,
                     std::optional<std::size_t> quoted) {
  QString html;
  QString heading;  // which waits for its first sentence
  const auto add = [&](const QString& sentence, const QString& link = {},
                       const QString& linkText = FindingsView::tr("Rows")) {
    if (!heading.isEmpty())
      html += "<h4 style='margin-top:10px'>" + std::exchange(heading, {}).toHtmlEscaped() + "</h4>";
    html += "<p style='margin:4px 0'>" + sentence.toHtmlEscaped();
    if (!link.isEmpty())
      html += QString(" <a href='%1' style='color:%2'>%3</a>")
                  .arg(link, theme().accent.name(), linkText);
    html += "</p>";
  };

  heading = qs(messages::reportNew);
  for (std::size_t group = 0; group < groups.size(); ++group) {
    if (!groups[group].newIn.empty())
      add(qs(describeNewGroup(groups[group])), QString("group:%1").arg(group),
          FindingsView::tr("Look at it"));
  }
  heading = FindingsView::tr("What changes");
  for (const auto& shares : findings.byColumns) {
    for (const auto& contrast : shares.contrasts)
      add(qs(contrast.inWords), QString("rows:%1/%2").arg(contrast.label).arg(contrast.part));
    for (const auto& sentence :
         shares.contrasts.empty() ? shares.inWords() : std::vector<Message>())
      add(qs(sentence));
  }
  heading = qs(messages::reportRatings);
  if (!findings.ratingColumn.empty() && findings.ratings.empty()) add(qs(messages::ratingsWait));
  for (const auto& gap : findings.ratings) {
    const bool isExtreme = &gap == findings.ratings.data() || &gap == &findings.ratings.back();
    if ((gap.isClear && isExtreme) || gap.label == quoted)
      add(qs(gap.inWords), QString("rows:%1").arg(gap.label));
  }
  if (quoted) {
    heading = FindingsView::tr("Typical of %1").arg(qs(findings.classes[*quoted]));
    for (const auto& [text, isGuess] : findings.quotes[*quoted])
      add((isGuess ? FindingsView::tr("“%1” (a guess)") : FindingsView::tr("“%1”")).arg(qs(text)));
  }
  heading = qs(messages::reportMethod);
  add(qs(messages::methodOfShares));
  if (!findings.byColumns.empty()) add(qs(messages::sharesAssume));
  return html;
}

}  // namespace attune::ui
