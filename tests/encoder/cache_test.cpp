#include <fstream>

#include "core/encoder/encoder_states.h"
#include "core/encoder/messages.h"
#include "tests/encoder/fixture.h"
#include "tests/support/size_limit.h"

namespace attune::test {
namespace {

class CachedStates : public WithTinyEncoder {
 protected:
  EncoderStates fresh(StateCache::Limits limits = {}) const {
    return EncoderStates(FrozenEncoder::ofFolder(tiny, {}), limits);
  }

  std::vector<EncodedText> textsOf(const std::string& word) const {
    const auto states = fresh();
    std::vector<EncodedText> texts;
    for (std::size_t count = 1; count <= 20; ++count)
      texts.push_back(encodeText(TokenizedText(count, word), {}, {}, &states));
    return texts;
  }

  static std::vector<float> read(const EncoderStates& states, std::span<const EncodedText> texts) {
    std::vector<PieceIds> ids;
    std::size_t pieces = 0;
    for (const auto& text : texts) pieces += ids.emplace_back(text.pieces->ids).size();
    std::vector<float> values(pieces * states.keptWidth());
    states.read(ids, values.data());
    return values;
  }

  // Whether keeping them took any encoding.
  static bool encodes(const EncoderStates& states, std::span<const EncodedText> texts) {
    bool worked = false;
    states.keep(texts, {[&](double) { worked = true; }});
    return worked;
  }

  static std::vector<std::filesystem::path> cachedFiles() {
    std::vector<std::filesystem::path> files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(stateCacheFolder())) {
      if (entry.is_regular_file()) files.push_back(entry);
    }
    return files;
  }

  std::vector<EncodedText> good = textsOf("good");
  std::vector<float> computed = read(fresh(), good);
};

TEST_F(CachedStates, TheNextRunFindsTheSameStatesAndEncodesNothing) {
  EXPECT_EQ(cachedStateBytes(), 0);
  EXPECT_TRUE(encodes(fresh(), good));
  const auto next = fresh();
  EXPECT_FALSE(encodes(next, good));
  EXPECT_EQ(read(next, good), computed);
  writeTinyEncoder(tiny, {.seed = 2});
  EXPECT_TRUE(encodes(fresh(), good));
}

TEST_F(CachedStates, OnlyTheirOwnerReadsThemAndClearingDisturbsNoRun) {
  using std::filesystem::perms;
  const auto states = fresh();
  states.keep(good, {});
  EXPECT_EQ(status(stateCacheFolder()).permissions(), perms::owner_all);
  EXPECT_EQ(status(cachedFiles().at(0)).permissions(), perms::owner_read | perms::owner_write);
  clearCachedStates();
  EXPECT_EQ(cachedStateBytes(), 0);
  EXPECT_EQ(read(states, good), computed);
}

TEST_F(CachedStates, DamagedStatesAreComputedAgainAndOnlyOnce) {
  for (const int damage : {1, 2, 3}) {
    clearCachedStates();
    fresh().keep(good, {});
    const auto file = cachedFiles().at(0);
    if ((damage & 1) != 0) std::fstream(file).seekp(2000) << "damage";
    if ((damage & 2) != 0) std::filesystem::resize_file(file, file_size(file) - 100);
    const auto states = fresh();
    EXPECT_TRUE(encodes(states, good));
    EXPECT_EQ(read(states, good), computed);
    const auto next = fresh();
    EXPECT_FALSE(encodes(next, good));
    EXPECT_EQ(read(next, good), computed);
  }
}

TEST_F(CachedStates, OfAnEncoderThatSumsOtherwiseAreNotTaken) {
  fresh().keep(good, {});
  EXPECT_TRUE(encodes(
      EncoderStates(FrozenEncoder::ofFolder(tiny, {.lanes = kernels::SumLanes::Widest})), good));
}

TEST_F(CachedStates, TheOldestMakeRoom) {
  fresh().keep(good, {});
  const StateCache::Limits limits{.disk = cachedStateBytes() * 3 / 2};
  const auto bad = textsOf("bad");
  EXPECT_THAT(fresh(limits).keep(bad, {}), testing::IsEmpty());
  EXPECT_LE(cachedStateBytes(), limits.disk);
  EXPECT_FALSE(encodes(fresh(), bad));
  EXPECT_TRUE(encodes(fresh(), good));
}

TEST_F(CachedStates, AFullDiskLeavesNoFileAndChangesNoState) {
  const FileSizeLimit full(1000);
  const auto held = fresh();
  EXPECT_TRUE(held.keep(good, {}).at(0).is(messages::statesNotCached));
  EXPECT_THAT(cachedFiles(), testing::IsEmpty());
  EXPECT_FALSE(encodes(held, good));
  EXPECT_EQ(read(held, good), computed);
  const auto crowded = fresh({.memory = 5000});
  EXPECT_TRUE(crowded.keep(good, {}).at(1).is(messages::statesComputedAgain));
  EXPECT_EQ(read(crowded, good), computed);
}

}  // namespace
}  // namespace attune::test
