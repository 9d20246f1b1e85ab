// SPDX-License-Identifier: MIT
#include "app/services/llm/reply_cache.h"

#include "app/services/application.h"
#include "app/services/saving.h"
#include "core/base/json.h"

#include <QCryptographicHash>

namespace netdojo {
namespace {

constexpr std::string_view kReplyFormat = "netdojo-reply";
constexpr int kReplyVersion = 1;

Path cacheFile(const std::string& url, const std::string& body)
{
    const std::string hash =
        QCryptographicHash::hash(QByteArray::fromStdString(url + '\n' + body), QCryptographicHash::Sha256)
            .toHex()
            .toStdString();
    return dataFolder() / "replies" / hash.substr(0, 2) / (hash + ".json");
}

} // namespace

std::optional<ModelReply> cachedReply(const std::string& url, const std::string& body)
{
    try {
        const Json document = parseJson(readFile(cacheFile(url, body)));
        const JsonObject stored(document);
        stored.expectFormat(kReplyFormat, kReplyVersion);
        return ModelReply{
            .kind = stored.has("choice") ? ModelReply::Kind::Answered : ModelReply::Kind::Unusable,
            .answer = {static_cast<std::size_t>(stored.number("choice", {0, 255, true}, 0)), stored.text("reason")},
            .text = stored.text("text"),
            .model = stored.text("model"),
            .provider = stored.text("provider"),
            .finishReason = stored.text("finish_reason"),
            .problem = stored.text("problem")};
    } catch (const InputError&) {
        // A missing or damaged entry is asked for again.
        return std::nullopt;
    }
}

void cacheReply(const std::string& url, const std::string& body, const ModelReply& reply)
{
    Json document = newDocument(kReplyFormat, kReplyVersion);
    document.update({{"choice", reply.kind == ModelReply::Kind::Answered ? Json(reply.answer.choice) : Json()},
                     {"reason", reply.answer.reason},
                     {"text", reply.text},
                     {"model", reply.model},
                     {"provider", reply.provider},
                     {"finish_reason", reply.finishReason},
                     {"problem", reply.problem}});
    const Path file = cacheFile(url, body);
    ensureFolder(file.parent_path());
    saveFile(file, toText(document));
}

} // namespace netdojo
