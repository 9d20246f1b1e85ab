# Qt Charts is GPL-3.0-only. It is linked here and nowhere else, and only common/chart_view.cpp uses it.
add_library(netdojo_studio STATIC
    common/background_job.cpp
    common/cell_delegate.cpp
    common/chart_overlay.cpp
    common/chart_view.cpp
    common/section_view.cpp
    common/tab_order.cpp
    common/table_view.cpp
    common/theme.cpp
    common/widgets.cpp
    decisions/decision_model.cpp
    decisions/decision_panel.cpp
    editors/agent_editor.cpp
    editors/editor_dialog.cpp
    editors/model_form.cpp
    editors/rules_form.cpp
    editors/task_editor.cpp
    editors/tier_form.cpp
    help/help_menu.cpp
    help/manual_window.cpp
    import/import_dialog.cpp
    import/mapping_form.cpp
    inspector/inspector_panel.cpp
    language_menu.cpp
    live/action_lanes.cpp
    live/live_page.cpp
    live/playback_bar.cpp
    live/score_tiles.cpp
    live/timeline_card.cpp
    main_window.cpp
    redteam/red_team_page.cpp
    report/compare_page.cpp
    report/report_page.cpp
    report/section_page.cpp
    run_controller.cpp
    runs/run_library.cpp
    runs/run_model.cpp
    runs/runs_panel.cpp
    server_switch.cpp
    setup/choice_list.cpp
    setup/choices.cpp
    setup/setup_panel.cpp
    train/train_page.cpp
    train/training_form.cpp
    workspace.cpp
)
set_target_properties(netdojo_studio PROPERTIES AUTOMOC ON)
target_link_libraries(netdojo_studio PUBLIC netdojo_services Qt6::Widgets PRIVATE netdojo_server Qt6::Charts)
netdojo_precompile(netdojo_studio <QtWidgets>)

file(GLOB pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md)
qt_add_resources(netdojo_studio manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR}
    FILES ${PROJECT_SOURCE_DIR}/README.md ${pages})
qt_add_resources(netdojo_studio icon PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources/icon
    FILES ${PROJECT_SOURCE_DIR}/resources/icon/netdojo.png)

add_executable(netdojo-studio WIN32 main.cpp ${windows_resources})
target_link_libraries(netdojo-studio PRIVATE netdojo_studio)
