// SPDX-License-Identifier: MIT
#include "core/agents/built_in.h"
#include "core/grading/evaluation.h"
#include "core/learning/trainer.h"
#include "tests/support/playing.h"
#include "tests/support/suite.h"

namespace netdojo::test {

using learning::Trainer;
using learning::TrainingRecord;

/// A game in the IoT gateway's columns. Each tick shows a cue. `rules` gives the reward.
struct ToyGame final : Episode {
    struct Rules {
        /// Takes the tick and the answers so far as right or wrong.
        std::function<float(int tick, const std::vector<bool>& right)> reward;
        bool endsByTime = true;
    };

    ToyGame(const Task& task, Rules rules) : Episode(task), m_rules(std::move(rules)) {}

    bool ranOutOfTime() const override { return m_rules.endsByTime; }
    void measure(std::span<double> metrics) const override { metrics[0] = totalReward(); }
    void readGauges(std::span<float> /*channels*/) const override {}

private:
    void start(Seed seed) override
    {
        m_random = Random(seed);
        m_right.clear();
        resizeRound(1);
        show(0);
    }
    void show(int tick)
    {
        offer().setTick(tick);
        *offer().column(0) = static_cast<float>(m_random.below(3));
        *offer().column(1) = static_cast<float>(tick);
    }
    void apply(std::size_t /*row*/, Action action, Outcome& outcome) override
    {
        m_right.push_back(static_cast<float>(action) == round().value(0, 0));
        outcome = {{{m_rules.reward(round().tick(), m_right)}}, action, Verdict::Correct};
    }
    Reward nextRound() override
    {
        if (round().tick() + 1 < task().ticks) {
            show(round().tick() + 1);
        } else {
            resizeRound(0);
        }
        return {};
    }

    Rules m_rules;
    Random m_random;
    std::vector<bool> m_right;
};

class TrainingTest : public QObject
{
    Q_OBJECT

    static TaskPtr toyTask(int ticks, const ToyGame::Rules& rules)
    {
        struct Toy final : Simulator {
            ToyGame::Rules rules;
            std::vector<Situation> situations() const override { return {}; }
            std::unique_ptr<Episode> newEpisode(const Task& task) const override
            {
                return std::make_unique<ToyGame>(task, rules);
            }
        };
        auto simulator = std::make_shared<Toy>();
        simulator->rules = rules;
        auto task = std::make_shared<Task>(*loadTask("iot-easy", {fmt::format("ticks={}", ticks)}));
        task->simulator = simulator;
        return task;
    }

    static TrainingRecord planFor(std::uint64_t updates, const Json& settings = Json::object())
    {
        return {.tasks = {{"task", "Task", "hash"}},
                .settings = learning::Hyperparameters::read(JsonObject(settings)),
                .steps = updates * learning::Experience::kSize};
    }

    static Json train(const std::vector<TaskPtr>& tasks, const TrainingRecord& plan, std::size_t threads = 2)
    {
        Trainer trainer(tasks, plan, threads);
        trainer.run({});
        return trainer.document();
    }

    static double scoreOf(const Json& policy, const Task& task)
    {
        return evaluate(task, learning::policyAgent(policy, "", "", task), seedRange(1, 100)).score().mean;
    }

private Q_SLOTS:
    void aRewardThatComesFourTicksLateIsLearned()
    {
        // The right first answer costs a little at once, and nothing in sight recalls it when it pays.
        const TaskPtr task = toyTask(5, {[](int tick, const std::vector<bool>& right) {
                                             const float cost = tick == 0 ? -0.01F : 0;
                                             return right[0] ? cost + (tick == 4 ? 1.0F : 0) : 0;
                                         },
                                         false});
        const Json small{{"hidden", "16"}, {"discount", 0.99}, {"lambda", 0.95}};
        QVERIFY(scoreOf(train({task}, planFor(8, small)), *task) > 0.98);

        Trainer myopic({task}, planFor(8, {{"hidden", "16"}, {"discount", 0}}), 2);
        myopic.run({});
        QCOMPARE(myopic.record().curves[0].back().score, 0);
    }

    void aTimeLimitIsNotAnEnd()
    {
        for (const bool endsByTime : {true, false}) {
            const TaskPtr task = toyTask(1, {[](int, const std::vector<bool>&) { return 1.0F; }, endsByTime});
            learning::Learner learner({task}, planFor(1, {{"hidden", "8"}, {"discount", 0.5}}).settings, 1, 2);
            for (int update = 0; update < 16; ++update) {
                QVERIFY(learner.update());
            }
            const Json state = learner.state();
            const auto weights = learning::readFloats(JsonObject(state), "critic", state["critic"].size());
            learning::Network critic({learner.policy().scaling.inputs().size(), 8, 1});
            critic.parameters() = critic.withPadding(weights);
            critic.refresh();
            const auto episode = task->newEpisode();
            episode->reset(1);
            learning::Floats row(critic.inputStep());
            learner.policy().scaling.gather(episode->round(), 0, 1, row.data());
            learner.policy().scaling.scale(row.data(), 1);
            VERIFY_NEAR(*learning::Pass(critic).forward(critic, row.data(), 1), endsByTime ? 2 : 1, 0.05);
        }
    }

    void defaultsBeatTheHeuristicAsAGeneralist()
    {
        const std::vector tasks{loadTask("firewall-medium"), loadTask("firewall-hard")};
        const Json policy = train(tasks, planFor(24));
        for (const TaskPtr& task : tasks) {
            const double heuristic = grade(*task, "heuristic", 100).score().mean;
            QVERIFY(scoreOf(policy, *task) - heuristic >= 0.7 * (grade(*task, "oracle", 100).score().mean - heuristic));
        }
        const auto reliance = TrainingRecord::read(JsonObject(policy["training"])).reliance;
        const auto timeOfDay =
            std::ranges::find(reliance, "Time of day", [](const auto& entry) { return entry.first; });
        QVERIFY(reliance.front().second > 10 * timeOfDay->second);
    }

    void threadsAndStopsChangeNothing()
    {
        for (const char* name : {"firewall-easy", "iot-hard"}) {
            const std::vector tasks{loadTask(name)};
            TrainingRecord plan = planFor(6, {{"hidden", "24,9"}, {"minibatch", 1000}, {"epochs", 2}});
            plan.seeds = {3, 4};
            const std::string straight = toText(train(tasks, plan, 1));
            QVERIFY(toText(train(tasks, plan, 2)) == straight);
            QVERIFY(toText(train(tasks, plan, 5)) == straight);

            Json file;
            int stops = 0;
            for (auto outcome = Trainer::Outcome::Stopped; outcome == Trainer::Outcome::Stopped; ++stops) {
                Trainer trainer(tasks, file.is_null() ? plan : TrainingRecord::read(JsonObject(file["training"])), 2);
                if (!file.is_null()) {
                    trainer.restore(JsonObject(file["resume"]));
                }
                Control control;
                outcome = trainer.run(control, [&] { control.stop(); });
                file = parseJson(toText(trainer.document()));
            }
            QVERIFY(stops > 5);
            QVERIFY(toText(file) == straight);
            plan.seeds = {3, 5};
            QVERIFY(toText(train(tasks, plan)["resume"]["learner"]) != toText(file["resume"]["learner"]));
        }
    }

    void divergenceKeepsTheLastGoodCheckpoint()
    {
        std::atomic<bool> broken = false;
        const TaskPtr task = toyTask(
            1, {[&](int, const std::vector<bool>& right) { return broken ? NAN : static_cast<float>(right[0]); }});
        Trainer trainer({task}, planFor(50, {{"hidden", "16"}}), 2);
        QCOMPARE(trainer.run({}, [&] { broken = trainer.stepsTaken() >= 8 * learning::Experience::kSize; }),
                 Trainer::Outcome::Diverged);
        broken = false;
        const Json file = parseJson(toText(trainer.document()));
        QCOMPARE(scoreOf(file, *task), 1);
        QVERIFY(!file.contains("resume"));
    }
};

NETDOJO_SUITE(TrainingTest)

} // namespace netdojo::test

#include "training_test.moc"
