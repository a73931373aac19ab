#include <QAction>
#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>

#include "core/encoder/state_cache.h"
#include "tests/support/mock_hub.h"
#include "tests/support/tiny_encoder.h"
#include "tests/ui/window_fixture.h"
#include "ui/settings/encoder_list.h"
#include "ui/settings/setting_editor.h"
#include "ui/settings/settings_panel.h"
#include "ui/train/train_page.h"

namespace attune::ui {
namespace {

class EncoderWindow : public WindowTest {
 protected:
  SettingsPanel* panel() const { return find<TrainPage>()->settings(); }

  test::Environment caches = test::ownCaches(folder);
  test::MockHub hub{test::writeTinyEncoder(folder / "Tiny")};
};

TEST_F(EncoderWindow, TheRecommendedEncoderShowsItsSizeAndTheTimeAndIsNotFetchedUnasked) {
  openWindowWithData();
  auto* duration = child<QLabel>(panel(), "runDuration");
  EXPECT_TRUE(eventually([&] { return duration->text().startsWith("about"); }));
  clickButton(find<TrainPage>(), "Use a pretrained encoder");
  EXPECT_TRUE(child<EncoderList>(panel())->currentText().startsWith("Pretrained, quick: 134 MB"));
  EXPECT_EQ(panel()->given().text("encoder"), "intfloat/e5-small-v2");
  EXPECT_TRUE(child<SettingEditor>(panel(), "lr.embedding")->isHidden());
  EXPECT_TRUE(child<SettingEditor>(panel(), "lr.encoder")->isHidden());
  panel()->edit("tuned_layers", 2);
  EXPECT_FALSE(child<SettingEditor>(panel(), "lr.encoder")->isHidden());

  withDialog([&] { press("start"); },
             [](QWidget* dialog) {
               for (const auto* button : dialog->findChildren<QPushButton*>())
                 EXPECT_EQ(button->isDefault(), button->text() == "Download");
               clickButton(dialog, "Cancel");
             });
  EXPECT_FALSE(find<TrainPage>()->isRunning());
  EXPECT_FALSE(exists(folder / "cache/attune"));
}

TEST_F(EncoderWindow, OneDownloadFromAMirrorLeadsToAModel) {
  openWindowWithData();
  panel()->edit("encoder", std::string("tests/Tiny"));
  hub.fault = test::MockHub::Fault::CutsWeights;
  withDialog([&] { press("start"); },
             [&](QWidget* dialog) {
               child<QLineEdit>(dialog, "mirror")->setText(qs(hub.endpoint()));
               clickButton(dialog, "Download");
               const auto* said = child<Notice>(dialog);
               EXPECT_TRUE(eventually([&] { return said->text().contains("try again"); }));
               hub.fault = test::MockHub::Fault::None;
               clickButton(dialog, "Download");
             });
  ASSERT_TRUE(eventually([&] { return state() == "Finished"; }));
  EXPECT_EQ(readRunRecord(find<TrainPage>()->runFolder()).settings.text("encoder"), "tests/Tiny");

  EXPECT_GT(cachedStateBytes(), 0);
  withDialog([&] { child<QAction>(window.get(), "clearStates")->trigger(); },
             [](QWidget* dialog) { clickButton(dialog, "Delete"); });
  EXPECT_EQ(cachedStateBytes(), 0);
}

}  // namespace
}  // namespace attune::ui
