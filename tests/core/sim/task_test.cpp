// SPDX-License-Identifier: MIT
#include "core/base/json.h"
#include "core/sim/random.h"
#include "core/sim/task_catalog.h"
#include "tests/support/playing.h"
#include "tests/support/suite.h"

namespace netdojo::test {

class TaskTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aTaskExtendsAnotherUnderItsOwnName()
    {
        const Home home;
        home.write("tasks/noisy.json", R"({"extends": "hard", "parameters": {"noise_level": 0.2}})");
        const TaskPtr task =
            loadTask(home.write("with space/ünï.json", "\xEF\xBB\xBF{\"extends\": \"noisy\"} // a comment\r\n"));
        QCOMPARE(task->id, "ünï");
        QCOMPARE(task->name, "ünï");
        QCOMPARE(task->parameter("noise_level"), 0.2);
        QCOMPARE(task->ticks, 1000);
        QCOMPARE(TaskCatalog(toPath(home.path("tasks"))).ids().back(), "noisy");
    }

    void theHashFollowsTheGameAndNotTheSpelling()
    {
        const Home home;
        const TaskPtr medium = loadTask("Firewall_Medium");
        nlohmann::json sorted = nlohmann::json::parse(toText(*medium->document));
        sorted["name"] = "Another name";
        sorted["parameters"]["budget"] = 300.0;
        const TaskPtr resaved = loadTask(home.write("resaved.json", sorted.dump()));
        QCOMPARE(resaved->hash, medium->hash);
        QVERIFY(grade(*resaved, "heuristic", 2).seeds == grade(*medium, "heuristic", 2).seeds);
        for (const char* setting : {"noise_level=0.051", "actions=allow,block", "grading.pass_mark=0.5",
                                    "traffic.attacks.low_and_slow_apt.phases.2.geo=1"}) {
            QVERIFY2(loadTask("medium", {setting})->hash != medium->hash, setting);
        }
    }

    void theBudgetFollowsTheLengthUnlessItIsSet()
    {
        QCOMPARE(loadTask("hard", {"ticks=100"})->parameter("budget"), 60.0);
        QCOMPARE(loadTask("hard", {"budget=7", "max_steps=100"})->parameter("budget"), 7.0);
    }

    void badSettingsNameTheCulpritAndTheChoices()
    {
        const auto refusal = [](const char* setting) { return refusalOf([&] { loadTask("easy", {setting}); }); };
        VERIFY_CONTAINS(refusal("noise=1"), "\"noise\". Valid choices: ticks, budget");
        VERIFY_CONTAINS(refusal("noise_level=2"), "noise_level must be a number from 0 to 1, not 2");
        VERIFY_CONTAINS(refusal("noise_level=0,1"), "not \"0,1\"");
        VERIFY_CONTAINS(refusal("noise_level=nan"), "not \"nan\"");
        VERIFY_CONTAINS(refusal("ticks=1.5"), "a whole number from 1 to 100000");
        VERIFY_CONTAINS(refusal("ticks"), "KEY=VALUE");
        VERIFY_CONTAINS(refusal("actions=ALLOW,NUKE"), "\"NUKE\". Valid choices: ALLOW, BLOCK");
        VERIFY_CONTAINS(refusal("actions=ALLOW"), "must include BLOCK");
        VERIFY_CONTAINS(refusal("traffic.attacks.worm.weight=1"), "low_and_slow_apt");
        VERIFY_CONTAINS(refusal("grading.weights.efficiency=0.9"), "add up to 1");
    }

    void brokenFilesNameTheCause()
    {
        const Home home;
        const auto refusal = [&](const std::string& content) {
            return refusalOf([&] { loadTask(home.write("t.json", content)); });
        };
        VERIFY_CONTAINS(refusal("{\n\"extends\": "), "t.json: Not valid JSON: parse error at line 2");
        VERIFY_CONTAINS(refusal(""), "Not valid JSON");
        VERIFY_CONTAINS(refusal("[1]"), "must be a JSON object");
        VERIFY_CONTAINS(refusal(R"({"extends": "t.json"})"), "circle");
        VERIFY_CONTAINS(refusal(R"({"extends": "nowhere"})"), "firewall-easy");
        VERIFY_CONTAINS(refusal(R"({"extends": "easy", "version": 2})"), "Update NetDojo");
        VERIFY_CONTAINS(refusal(R"({"format": "netdojo-rules"})"), "not a \"netdojo-task\" file");
        VERIFY_CONTAINS(refusal(R"({"extends": "easy", "parameters": {"budjet": 1}})"), "parameters.budjet");
        VERIFY_CONTAINS(refusal(R"({"extends": "easy", "name": "a", "name": "b"})"), "given twice");
        VERIFY_CONTAINS(refusal(std::string(100'000, '[')), "nested more than 32");
        VERIFY_CONTAINS(refusal(std::string(5'000'000, ' ')), "limit of 4 MB");
    }

    void anyDamagedValueIsRefusedOrPlayable()
    {
        const std::vector<Json> junk{nullptr, -1, 0, 1e300, "text", Json::array(), Json::object(), true, 0.5};
        Random random(1);
        for (const auto& id : TaskCatalog::builtInIds()) {
            const Json original = *loadTask(id, {"ticks=12"})->document;
            const Strings places = JsonObject(*std::make_unique<Json>(original.flatten())).keys();
            int refused = 0;
            for (int trial = 0; trial < 150; ++trial) {
                Json::json_pointer place(places[random.below(places.size())]);
                Json damaged = original;
                damaged[random.chance(0.2) ? place.parent_pointer() : place] = junk[random.below(junk.size())];
                try {
                    QVERIFY(std::isfinite(grade(*compileTask(damaged), "random", 1).seeds[0].totalReward));
                } catch (const InputError&) {
                    ++refused;
                }
            }
            QVERIFY(refused > 50 && refused < 150);
        }
    }

    void seedsAreReadAsPeopleTypeThem()
    {
        QCOMPARE(formatSeeds(parseSeeds(" 7, 3 - 5,4,9–10 ,")), "3-5,7,9-10");
        for (const char* text : {"", "a", "5-2", "-1", "1.5", "1-2-3", "99999999999999999999"}) {
            VERIFY_CONTAINS(refusalOf([&] { parseSeeds(text); }), "such as 1-20");
        }
        VERIFY_CONTAINS(refusalOf([] { parseSeeds("0-999999999999"); }), "limit");
    }
};

NETDOJO_SUITE(TaskTest)

} // namespace netdojo::test

#include "task_test.moc"
