#include "core/label/row_search.h"

#include <set>
#include <utility>

#include "core/data/splitting/near_copies.h"
#include "core/label/pairing.h"

namespace attune {
namespace {

// More than half of the shorter text's words are in the other.
bool shareMostWords(std::string_view first, std::string_view second) {
  std::array<std::vector<std::uint32_t>, 3> words;
  appendWordHashes(first, words[0]);
  appendWordHashes(second, words[1]);
  std::ranges::for_each(words, std::ranges::sort);
  std::ranges::set_intersection(words[0], words[1], std::back_inserter(words[2]));
  return 2 * words[2].size() > std::min(words[0].size(), words[1].size());
}

class RecordSearch {
 public:
  RecordSearch(const LabelBook& book, ProjectRows& rows)
      : rows_(rows), found_{std::vector<std::uint64_t>(rows.present)}, isNew_(rows.present) {
    sortIntoBatches(book, rows);
    for (const auto& [number, record] : book.records()) lost_.push_back(&record);
    for (const auto& file : rows.files) findInOwnFile(file);
    for (const auto& file : rows.files) findInOtherFile(file);
    for (const auto& file : rows.files) followEdits(file, rows.files.size() == book.files().size());
    for (const auto* record : lost_) found_.gone.push_back(record->mark.record);
  }

  FoundRows result() && { return std::move(found_); }

 private:
  void sortIntoBatches(const LabelBook& book, ProjectRows& rows) {
    std::unordered_map<std::uint64_t, std::vector<std::size_t>> arrived;  // the earliest last
    for (auto batch = book.batches().size(); batch-- > 0;) {
      for (const auto key : book.batches()[batch]) arrived[key].push_back(batch);
    }
    for (std::size_t row = 0, lastFile = SIZE_MAX; row < rows.present; ++row) {
      const auto key = hashOfParts(rows.lineOf(row).id, rows.lineOf(row).key) >> 16U;
      auto& batches = arrived[key];
      if (batches.empty()) {
        if (std::exchange(lastFile, rows.rows[row].file) != rows.rows[row].file)
          found_.arrivals.push_back({.kind = Change::Kind::Arrive});
        found_.arrivals.back().keys.push_back(key);
        batches.push_back(book.batches().size() + found_.arrivals.size() - 1);
        isNew_[row] = true;
      }
      auto& latest = rows.batches[rows.rows[row].text];
      latest = std::max(latest, batches.back());
      batches.pop_back();
    }
  }

  bool isFree(const FileLine& line) const {
    return line.row != kNoRow && found_.records[line.row] == 0;
  }

  void join(const RowRecord*& record, const FileLine& line) {
    renumbered_ = renumbered_ || record->mark.id != line.id;
    found_.records[line.row] = std::exchange(record, nullptr)->mark.record;
  }

  void pass(const SourceFile& file, const auto& keyOfRecord, const auto& keyOfLine) {
    pairUp(
        lost_, [&](const RowRecord* record) { return keyOfRecord(*record); }, file.lines,
        [&](const FileLine& line) { return isFree(line) ? keyOfLine(line) : 0; },
        [&](const RowRecord*& record, const FileLine& line) { join(record, line); });
    std::erase(lost_, nullptr);
  }

  // From the surest match to the least sure. `keyOf` takes a RowMark or a FileLine.
  void findInOwnFile(const SourceFile& file) {
    renumbered_ = false;
    const auto own = [&](const auto& keyOf, bool onlyNew) {
      pass(
          file,
          [&](const RowRecord& one) {
            return one.mark.file == file.spec.key ? keyOf(one.mark) : 0;
          },
          [&](const FileLine& line) { return !onlyNew || isNew_[line.row] ? keyOf(line) : 0; });
    };
    pass(  // copies that differ only in their label cells
        file,
        [&](const RowRecord& one) {
          const auto cell = std::ranges::find(one.answers, file.spec.key, &RowAnswer::file);
          return one.mark.file != file.spec.key
                     ? 0
                     : hashOfParts(one.mark.id, one.mark.key, one.mark.rest,
                                   cell == one.answers.end() ? "\n" : cell->cell);
        },
        [](const FileLine& line) {
          return hashOfParts(line.id, line.key, line.rest,
                             line.labels ? cellKey(*line.labels) : "\n");
        });
    own([](const auto& row) { return hashOfParts(row.id, row.key, row.rest); }, false);
    own([](const auto& row) { return hashOfParts(row.id, row.key); }, false);
    // The rows were numbered afresh.
    own([](const auto& row) { return hashOfParts(row.key, row.rest); }, true);
    own([&](const auto& row) { return standsOnce(row.key) ? row.key : 0; }, true);
    pass(  // an edit was taken back
        file,
        [&](const RowRecord& one) {
          return one.mark.file == file.spec.key && !one.answers.empty()
                     ? hashOfParts(one.mark.id, one.answers.back().text)
                     : 0;
        },
        [](const FileLine& line) { return hashOfParts(line.id, line.key); });
    followIds(file);
  }

  bool standsOnce(Fingerprint key) const {
    const auto text = rows_.textByKey.find(key);
    return text != rows_.textByKey.end() && rows_.copies[text->second] == 1;
  }

  // Where most ids have another text, the file was replaced by one that counts from 1 again. There,
  // and where rows were numbered afresh, an id alone does not tell an edit from another row.
  void followIds(const SourceFile& file) {
    std::unordered_map<std::string_view, const FileLine*> lines;  // null where an id repeats
    std::size_t kept = 0;
    std::ptrdiff_t lead = 0;  // of the new rows over the known ones
    for (const auto& line : file.lines) {
      if (line.id.empty()) continue;
      lead += isNew_[line.row] ? 1 : -1;
      if (!lines.try_emplace(line.id, &line).second) lines[line.id] = nullptr;
      kept += isFree(line) ? 0 : 1;
    }
    std::vector<std::pair<const RowRecord**, const FileLine*>> edits;
    for (auto& record : lost_) {
      const auto* line = record->mark.file == file.spec.key ? lines[record->mark.id] : nullptr;
      if (line != nullptr && isFree(*line) && isNew_[line->row]) edits.emplace_back(&record, line);
    }
    const bool replaced = renumbered_ || lead > 0 || edits.size() > std::max<std::size_t>(kept, 1);
    for (const auto& [record, line] : edits) {
      if (isFree(*line) && (!replaced || shareMostWords((*record)->mark.text, line->text)))
        join(*record, *line);
    }
    std::erase(lost_, nullptr);
  }

  // A row that has left its file, or whose file has, lives on in a later one that holds it too.
  void findInOtherFile(const SourceFile& file) {
    const auto mayBeThere = [&](const RowMark& mark, bool byId) {
      return mark.file != 0 && mark.file != file.spec.key && !file.spec.apart &&
             (std::ranges::count(file.spec.repeats, mark.file) > 0 ||
              (standsOnce(mark.key) && (byId || isDistinctive(mark.text))));
    };
    pass(
        file,
        [&](const RowRecord& one) {
          const auto& mark = one.mark;
          return !mark.id.empty() && mayBeThere(mark, true) ? hashOfParts(mark.id, mark.key) : 0;
        },
        [](const FileLine& line) { return hashOfParts(line.id, line.key); });
    for (const std::uint64_t withRest : {1, 0}) {
      pass(
          file,
          [&](const RowRecord& one) {
            const auto& mark = one.mark;
            return (mark.id.empty() || file.spec.idColumn.empty()) && mayBeThere(mark, false)
                       ? hashOfParts(mark.key, withRest * mark.rest)
                       : 0;
          },
          [&](const FileLine& line) { return hashOfParts(line.key, withRest * line.rest); });
    }
    // A record of version 1 takes a copy without a label of its own, if there is one.
    pass(
        file, [](const RowRecord& one) { return one.mark.file == 0 ? one.mark.key : 0; },
        [&](const FileLine& line) {
          const auto& copies = rows_.rowsOfText[rows_.rows[line.row].text];
          const auto isBlank = [&](std::size_t row) { return !rows_.lineOf(row).labels; };
          return !line.labels ||
                         (line.row == copies.front() && std::ranges::none_of(copies, isBlank))
                     ? line.key
                     : 0;
        });
  }

  // Without ids: a text that has gone, and exactly one new text that differs in a word or two.
  void followEdits(const SourceFile& file, bool allWereRead) {
    std::vector<const RowRecord**> gone;
    std::vector<const FileLine*> lines;
    std::vector<std::string> texts;
    for (auto& record : lost_) {
      const auto& mark = record->mark;
      if (record->answers.empty() || !mark.id.empty() ||
          (mark.file == 0 ? !allWereRead : mark.file != file.spec.key))
        continue;
      gone.push_back(&record);
      texts.push_back(mark.text);
    }
    std::size_t kept = 0;
    for (const auto& line : file.lines) {
      kept += line.row != kNoRow && !isFree(line) ? 1 : 0;
      if (gone.empty() || !isFree(line) || !isNew_[line.row]) continue;
      lines.push_back(&line);
      texts.push_back(line.text);
    }
    // Where most have gone, the file was replaced, and similarity is chance.
    if (lines.empty() || gone.size() > std::max<std::size_t>(kept, 10)) return;
    std::map<std::size_t, std::set<std::size_t>> partners;
    const auto link = [&](std::size_t first, std::size_t second) {
      if ((first < gone.size()) == (second < gone.size())) return;
      partners[first].insert(second);
      partners[second].insert(first);
    };
    for (const auto& pair :
         findNearCopies(std::vector<std::string_view>(texts.begin(), texts.end())))
      link(pair.first, pair.second);
    std::multimap<Fingerprint, std::size_t> goneByWords;  // for an edit of the punctuation alone
    const auto keys = fingerprints(texts, Equivalence::Literal);
    for (std::size_t i = 0; i < keys.size(); ++i) {
      if (i < gone.size()) goneByWords.emplace(keys[i], i);
      for (auto [same, end] = goneByWords.equal_range(keys[i]); i >= gone.size() && same != end;
           ++same)
        link(same->second, i);
    }
    for (const auto& [old, others] : partners) {
      if (old < gone.size() && others.size() == 1 && partners.at(*others.begin()).size() == 1)
        join(*gone[old], *lines[*others.begin() - gone.size()]);
    }
    std::erase(lost_, nullptr);
  }

  const ProjectRows& rows_;
  FoundRows found_;
  std::vector<bool> isNew_;
  std::vector<const RowRecord*> lost_;
  bool renumbered_ = false;  // a row of the file in hand was found under another id
};

}  // namespace

FoundRows findRecords(const LabelBook& book, ProjectRows& rows) {
  return RecordSearch(book, rows).result();
}

}  // namespace attune
