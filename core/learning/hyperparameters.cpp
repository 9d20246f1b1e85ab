// SPDX-License-Identifier: MIT
#include "core/learning/hyperparameters.h"

namespace netdojo::learning {

std::vector<Hyperparameters::Spec> Hyperparameters::specs()
{
    using Own = Hyperparameters;
    return {
        {&Own::epochs,
         "epochs",
         tr("Epochs"),
         {1, 32, true},
         tr("How often each batch of experience is learned from.")},
        {&Own::minibatch,
         "minibatch",
         tr("Minibatch"),
         {16, 16'384, true},
         tr("Decisions per gradient step. Fewer give more and noisier steps.")},
        {&Own::learningRate,
         "learning_rate",
         tr("Learning rate"),
         {1e-6, 1},
         tr("The size of the first steps. Lower it if the grade jumps about.")},
        {&Own::entropyBonus,
         "entropy_bonus",
         tr("Entropy bonus"),
         {0, 1},
         tr("The reward for trying other actions. Raise it if the policy settles too early.")},
        {&Own::coolingSteps,
         "cooling_steps",
         tr("Cooling"),
         {1e3, 1e12, true},
         tr("After this many steps the learning rate and the entropy bonus have halved.")},
        {&Own::discount,
         "discount",
         tr("Discount"),
         {0, 0.9999},
         tr("What a reward one round later is worth. Raise it where actions pay off much later.")},
        {&Own::lambda,
         "lambda",
         tr("GAE lambda"),
         {0, 1},
         tr("How far credit follows real rewards rather than the critic's guess.")},
        {&Own::clip,
         "clip",
         tr("Clip"),
         {0.01, 0.99},
         tr("How much one batch may change the chance of an action, as a share.")},
    };
}

std::vector<std::size_t> Hyperparameters::parseHidden(std::string_view text)
{
    std::vector<std::size_t> widths;
    const Strings parts = split(text, ',');
    for (const auto& part : parts) {
        if (const double width = parseNumber(part).value_or(0);
            width >= 1 && width <= kWidestLayer && width == std::floor(width)) {
            widths.push_back(static_cast<std::size_t>(width));
        }
    }
    if (widths.empty() || widths.size() != parts.size() || widths.size() > kMostLayers) {
        throw InputError(tr("hidden must be 1 to {} layer widths from 1 to {}, such as 64,64, not \"{}\".", kMostLayers,
                            kWidestLayer, text.substr(0, 60)));
    }
    return widths;
}

std::string Hyperparameters::hiddenText() const
{
    return join(collect(hidden, [](std::size_t width) { return std::to_string(width); }), ",");
}

Hyperparameters Hyperparameters::read(const JsonObject& source)
{
    Hyperparameters values;
    values.hidden = parseHidden(source.text("hidden", values.hiddenText()));
    for (const Spec& spec : specs()) {
        values.*spec.member = source.number(spec.name, spec.range, values.*spec.member);
    }
    return values;
}

Json Hyperparameters::toJson() const
{
    Json json{{"hidden", hiddenText()}};
    for (const Spec& spec : specs()) {
        json[spec.name] = tidyNumber(this->*spec.member);
    }
    return json;
}

} // namespace netdojo::learning
