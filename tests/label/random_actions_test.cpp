// Random actions on a project, against a plain model of the rules in docs/labelling.md.

#include <fmt/format.h>

#include <random>
#include <set>

#include "core/label/hand_back.h"
#include "tests/cli/program.h"
#include "tests/label/projects.h"

namespace attune {
namespace {

struct PlainRow {
  int number = 0;       // which no other row has
  bool second = false;  // its file
  std::string id;
  std::string text;
  std::string cell;
};

struct PlainAnswer {
  int row = 0;
  std::string text;
  std::string coder;
  std::string label;  // empty takes the answer away
  bool keyed = false;
  bool settles = false;
};

struct PlainStep {
  std::vector<PlainAnswer> answers;
  std::string merged;
  std::string into;
  std::optional<bool> secondFile;
  bool undone = false;
};

// Everything is worked out from the whole history each time.
struct PlainModel {
  bool hasSecondFile() const {
    bool has = false;
    for (const auto& step : steps) has = step.undone ? has : step.secondFile.value_or(has);
    return has;
  }

  std::string classOf(std::string name) const {
    for (const auto& step : steps) name = !step.undone && name == step.merged ? step.into : name;
    return name;
  }

  std::vector<PlainAnswer> answersOf(const PlainRow& row, bool* own = nullptr) const {
    std::vector<PlainAnswer> its;
    std::vector<PlainAnswer> ofCopies;
    for (const auto& step : steps) {
      for (auto answer : step.undone ? std::vector<PlainAnswer>() : step.answers) {
        answer.label = answer.label.empty() ? "" : classOf(answer.label);
        const auto replaced = [&](const PlainAnswer& old) {
          return old.coder == answer.coder &&
                 (old.row == answer.row ? old.settles == answer.settles : answer.keyed);
        };
        if (answer.row == row.number) std::erase_if(its, replaced);
        if (answer.row == row.number && !answer.label.empty()) its.push_back(answer);
        if (answer.text == row.text) std::erase_if(ofCopies, replaced);
        if (answer.text == row.text && answer.keyed) ofCopies.push_back(answer);
      }
    }
    if (own != nullptr) *own = !its.empty();
    return its.empty() ? ofCopies : its;
  }

  std::string labelOf(const PlainRow& row) const {
    const auto answers = answersOf(row);
    std::map<std::string, int> votes;
    std::string winner = answers.empty() ? "" : "?";
    int most = 0;
    for (const auto& answer : answers) {
      const auto isUnheard = [&](const PlainAnswer& later) {
        return later.label != "?" && !votes.contains(later.label);
      };
      if (answer.settles && answer.label == "?" &&
          std::any_of(&answer, &answers.back() + 1, isUnheard))
        return "tie";
      if (answer.settles) return answer.label;
      const int count = answer.label == "?" ? -1 : ++votes[answer.label];
      if (count >= most) winner = count > most ? answer.label : "tie";
      most = std::max(most, count);
    }
    return winner;
  }

  void act(PlainStep step) {
    toUndo.push_back(steps.size());
    toRedo.clear();
    steps.push_back(std::move(step));
  }

  std::vector<PlainRow> rows;
  std::vector<PlainStep> steps;
  std::vector<std::size_t> toUndo;
  std::vector<std::size_t> toRedo;
};

class RandomActions : public Projects, public testing::WithParamInterface<int> {
 protected:
  int below(std::size_t count) { return static_cast<int>(random() % count); }

  std::string newText() {
    std::string text = "about";
    for (int letter = 0; letter < 40; ++letter) text += letter % 5 == 0 ? ' ' : 'a' + below(26);
    return text;
  }

  // With ids, both files count from 1. Without, another column tells the copies apart.
  void addRow(bool second) {
    const int number = static_cast<int>(model.rows.size());
    const auto own = std::ranges::count(model.rows, second, &PlainRow::second);
    const bool stock = below(3) == 0 && (own > 8 || !second);
    model.rows.push_back({number, second,
                          hasIds ? std::to_string(own + 1) : fmt::format("p{}", number),
                          stock ? std::array{"fine", "nothing"}.at(below(2)) : newText()});
  }

  void writeFiles() {
    for (const bool second : {false, true}) {
      auto lines = fmt::format("{},text,label\n", hasIds ? "id" : "person");
      for (const auto& row : model.rows)
        lines += row.second == second ? fmt::format("{},{},{}\n", row.id, row.text, row.cell) : "";
      folder.write(second ? "b.csv" : "a.csv", lines);
    }
  }

  void openAgain() {
    project.reset();
    project.emplace(reopen());
  }

  std::vector<PlainRow> present() const {
    auto rows = model.rows;
    std::ranges::stable_sort(rows, {}, &PlainRow::second);
    if (!model.hasSecondFile()) std::erase_if(rows, std::mem_fn(&PlainRow::second));
    return rows;
  }

  std::string anyClass() { return model.classOf(std::string(1, 'a' + below(5))); }

  void key(int count, const std::string& coder) {
    const auto rows = present();
    const bool inSight = below(2) == 0;
    const auto label = below(8) == 0 ? "?" : anyClass();
    std::set<int> chosen;
    while (std::ssize(chosen) < count) chosen.insert(below(rows.size()));
    PlainStep step;
    std::vector<GivenLabels> given;
    for (const int row : chosen) {
      std::set<std::string> others;
      bool settled = false;
      for (const auto& old : model.answersOf(rows[row])) {
        if (old.coder != kOwner) others.insert(old.coder);
        settled = settled || old.settles;
      }
      const bool settles =
          settled || (inSight && !others.empty()) || others == std::set<std::string>{kFileCoder};
      step.answers.push_back(
          {rows[row].number, rows[row].text, coder, label, true, coder == kOwner && settles});
      given.push_back({static_cast<std::size_t>(row),
                       label == "?" ? std::nullopt : std::optional(Names{label})});
    }
    project->answer(given, {coder, count > 1 ? AnswerSource::Bulk : AnswerSource::Key}, inSight);
    model.act(step);
  }

  // Some of the first file's rows, in another order.
  void importSome(const std::string& coder) {
    auto rows = model.rows;
    std::erase_if(rows, std::mem_fn(&PlainRow::second));
    std::ranges::shuffle(rows, random);
    auto lines = fmt::format("{},text,opinion\n", hasIds ? "id" : "person");
    PlainStep step;
    for (const auto& row : std::span(rows).first(6)) {
      const auto label = anyClass();
      lines += fmt::format("{},{},{}\n", row.id, row.text, label);
      bool own = false;
      const auto answers = model.answersOf(row, &own);
      const auto old = std::ranges::find(answers, coder, &PlainAnswer::coder);
      if (!own || old == answers.end() || old->label != label)
        step.answers.push_back({row.number, row.text, coder, label});
    }
    const auto intake =
        import(*project, folder.write(fmt::format("{}.csv", ++imports), lines), coder);
    EXPECT_EQ(intake.matched, 6U);
    EXPECT_EQ(intake.recorded, step.answers.size());
    if (!step.answers.empty()) model.act(step);
  }

  void changeFile() {
    auto& row = model.rows[below(model.rows.size())];
    const int kind = below(4);
    if (kind == 0) {
      std::ranges::shuffle(model.rows, random);
    } else if (kind == 1) {
      addRow(false);
    } else if (kind == 2 && !row.second && (hasIds || row.text.size() > 20)) {
      row.text = hasIds ? newText() : row.text + " more";
    } else if (const auto cell = below(3) == 0 ? "" : std::string(1, 'a' + below(5));
               !row.second && cell != row.cell) {
      row.cell = cell;
      model.steps.push_back({{{row.number, "", kFileCoder, cell}}});
    }
    writeFiles();
    openAgain();
  }

  void step(bool back) {
    auto& from = back ? model.toUndo : model.toRedo;
    ASSERT_EQ((back ? project->undo() : project->redo()).has_value(), !from.empty());
    if (from.empty()) return;
    model.steps[from.back()].undone = back;
    (back ? model.toRedo : model.toUndo).push_back(from.back());
    from.pop_back();
  }

  void actAtRandom(int kind) {
    if (kind < 4) return key(1, kind == 0 ? "Ann" : kOwner);
    if (kind < 5) return key(4, kOwner);
    if (kind < 7) return importSome(kind == 5 ? "Ann" : "Bo");
    if (kind < 8) {
      const auto merged = anyClass();
      const auto into = anyClass();
      if (merged == into || below(2) == 0) return;
      project->record({{Change::Kind::Rename, merged, into}});
      return model.act({.merged = merged, .into = into});
    }
    if (kind < 9) {
      const bool adding = !model.hasSecondFile();
      adding ? void(add(*project, folder / "b.csv")) : remove(*project, "b.csv");
      return model.act({.secondFile = adding});
    }
    kind < 12 ? step(kind < 11) : changeFile();
  }

  // The program dies while it writes an action.
  void kill() {
    const auto log = path / kLabelLogName;
    const auto before = model;
    const auto size = file_size(log);
    actAtRandom(below(9));
    if (file_size(log) == size) return;
    resize_file(log, size + below(file_size(log) - size - 1));
    model = before;
    openAgain();
  }

  void compareWithTheExport(const Names& expected) {
    const auto counts = project->labelling().counts();
    const auto written = handBack(folder / "out.csv", project->labelling(), {});
    std::map<std::string, std::size_t> ofClass;
    for (std::size_t row = 0; const auto& line : test::rowsOfCsv(folder / "out.csv")) {
      const auto& label = expected.at(row++);
      const bool given = label.size() == 1 && label != "?";
      EXPECT_EQ(line.at("final_label"), given ? label : "");
      EXPECT_EQ(line.at("label_source"), given ? "person" : label == "tie" ? "disputed" : "");
      ++ofClass[line.at("final_label")];
    }
    EXPECT_EQ(counts.labelled, written.byPerson);
    EXPECT_EQ(counts.ties, written.ties);
    for (std::size_t label = 0; const auto& name : project->labelling().classes)
      EXPECT_EQ(counts.ofClass[label++], ofClass[name]) << name;
  }

  std::mt19937 random{static_cast<unsigned>(GetParam())};
  bool hasIds = GetParam() % 2 == 0;
  int imports = 0;
  PlainModel model;
  std::optional<LabelProject> project;
};

TEST_P(RandomActions, LoseNoAnswerAndInventNone) {
  for (int row = 0; row < 26; ++row) addRow(row >= 14);
  writeFiles();
  LabelProject::create(
      path, {.files = {folder / "a.csv"}, .classes = {{"a"}, {"b"}, {"c"}, {"d"}, {"e"}}});
  openAgain();
  for (int turn = 0; turn < 80; ++turn) {
    const int kind = below(17);
    kind == 16 ? kill() : actAtRandom(kind);
    Names expected;
    for (const auto& row : present()) expected.push_back(model.labelOf(row));
    ASSERT_EQ(labelsOfRows(*project), expected) << "turn " << turn << ", action " << kind;
    if (turn % 10 != 9) continue;
    compareWithTheExport(expected);
    ASSERT_EQ(labelsOfRows({path, LabelLog::Access::Read}), expected) << "turn " << turn;
  }
}

// Set ATTUNE_TEST_SEEDS for a longer search.
int seedsToTry() {
  const char* asked = std::getenv("ATTUNE_TEST_SEEDS");
  return asked != nullptr ? std::stoi(asked) : 30;
}

INSTANTIATE_TEST_SUITE_P(Seeds, RandomActions, testing::Range(0, seedsToTry()));

}  // namespace
}  // namespace attune
