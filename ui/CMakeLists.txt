set(CMAKE_AUTOMOC ON)
set(CMAKE_AUTORCC ON)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
# The window's own code is never what the user waits for, and this builds it far sooner.
add_compile_options($<$<CONFIG:Release>:-O1>)
# At -O1, g++ 12 takes the contents of checked optionals for uninitialised.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)

attune_library(ui
  SOURCES charts/chart.cpp charts/chart_export.cpp charts/chart_overlay.cpp charts/colours.cpp
          charts/drawing.cpp charts/export_dialog.cpp
          charts/confusion_matrix.cpp charts/curve_chooser.cpp charts/figure.cpp charts/marks.cpp
          charts/scatter_map.cpp charts/series.cpp
          classify/answer_card.cpp classify/classify_page.cpp classify/probability_bars.cpp
          classify/serve_action.cpp
          common/boxes.cpp common/channel.cpp common/dialogs.cpp common/job.cpp
          common/notice_dock.cpp common/notices.cpp common/preferences.cpp common/text.cpp
          common/theme.cpp common/widgets.cpp
          data/open_data.h
          heatmap/heat_drawing.cpp heatmap/heat_legend.cpp heatmap/heatmap.cpp
          heatmap/heatmap_paint.cpp
          runs/export_menu.cpp runs/fork_dialog.cpp runs/run_comparison.cpp runs/run_curves.cpp
          runs/runs_model.cpp runs/runs_page.cpp
          settings/encoder_list.cpp settings/setting_editor.cpp settings/settings_panel.cpp
          shell/application.cpp shell/language.cpp shell/main_window.cpp shell/main_window_menus.cpp
          shell/manual.cpp shell/readable_words.cpp shell/recent_files.cpp shell/samples.cpp
          study/paper_view.cpp study/settings_field.cpp study/study_dialog.cpp study/study_figures.cpp study/study_page.cpp
          study/study_view.cpp study/variant_line.cpp
          train/control_bar.cpp train/download_dialog.cpp
          train/result_card.cpp train/run_session.cpp train/status_strip.cpp train/train_page.cpp
          train/train_page_news.cpp train/training_charts.cpp train/watch_panel.cpp
          ${PROJECT_SOURCE_DIR}/resources/attune.qrc
  PUBLIC Qt6::Widgets attune_language attune_exports attune_models attune_output attune_paper attune_open_model
         attune_serve attune_store attune_study attune_run
  PRIVATE Qt6::Svg QCustomPlotQt6::QCustomPlotQt6)
file(GLOB_RECURSE manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/*.png)
list(APPEND manual ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/README.zh-CN.md
     ${PROJECT_SOURCE_DIR}/CHANGELOG.md ${PROJECT_SOURCE_DIR}/LICENSE
     ${PROJECT_SOURCE_DIR}/resources/samples/README.md)
qt_add_resources(attune_ui manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${manual})
# qcustomplot.h is left out: few files include it, and every file would be linted with it.
target_precompile_headers(attune_ui PRIVATE <QAction> <QApplication> <QBoxLayout> <QCheckBox>
                          <QComboBox> <QDialog> <QLabel> <QPainter> <QSettings> <QTableView>
                          <QThreadPool> <QTimer> <QToolButton> <filesystem> <mutex> <stop_token>)
add_subdirectory(data)
add_subdirectory(inspect)
add_subdirectory(label)
