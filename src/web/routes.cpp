#include "web/routes.hpp"

#include <fmt/format.h>
#include <httplib.h>

#include <algorithm>

#include "core/error.hpp"
#include "io/results/result_folder.hpp"
#include "web/assets.hpp"
#include "web/replies.hpp"
#include "web/result_zip.hpp"
#include "web/run_queue.hpp"
#include "web/secret.hpp"

namespace svmrce {
namespace {

using httplib::ContentReader;
using httplib::Request;
using httplib::Response;

constexpr std::uint64_t kMaxFormBytes = 4'000'000;
constexpr std::chrono::milliseconds kProgressInterval{300};
constexpr std::string_view kResultsPrefix = "/results/";

constexpr const char* kPagePolicy =
    "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'";
// A report shows users' text, so it gets an origin of its own, and can load nothing.
constexpr const char* kResultPolicy =
    "sandbox allow-scripts allow-modals; default-src 'none'; style-src 'unsafe-inline'; "
    "script-src 'unsafe-inline'; img-src data:; form-action 'none'";

const char* media_type(const std::filesystem::path& name) {
  static const std::map<std::string, const char*> types{{".html", "text/html; charset=utf-8"},
                                                        {".css", "text/css; charset=utf-8"},
                                                        {".js", "text/javascript; charset=utf-8"},
                                                        {".txt", "text/plain; charset=utf-8"},
                                                        {".json", "application/json"},
                                                        {".svg", "image/svg+xml"}};
  const auto found = types.find(name.extension());
  return found == types.end() ? "application/octet-stream" : found->second;
}

// Through a provider, because the library compresses other bodies, at seconds for a report.
void send_bytes(Response& response, std::string bytes, std::string_view name = "reply.json") {
  if (bytes.empty()) return;
  const std::size_t size = bytes.size();
  response.set_content_provider(
      size, media_type(name),
      [bytes = std::move(bytes)](std::size_t offset, std::size_t length, httplib::DataSink& sink) {
        return offset < bytes.size() &&
               sink.write(bytes.data() + offset, std::min(length, bytes.size() - offset));
      });
}

void receive_body(const Request& request, const ContentReader& reader, std::uint64_t limit,
                  std::ostream& out) {
  if (request.is_multipart_form_data()) throw InputError("Send the bytes alone, not a web form.");
  const auto declared =
      std::strtoull(request.get_header_value("Content-Length").c_str(), nullptr, 10);
  std::uint64_t received = 0;
  const bool is_whole = declared <= limit && reader([&](const char* data, std::size_t size) {
                          return (received += size) <= limit && out.write(data, size);
                        });
  if (declared > limit || received > limit) {
    throw InputError(fmt::format("That is more than the limit of {} MB.", limit / 1'000'000));
  }
  if (!is_whole && out) throw InputError("The upload was cut off. Try again.");
}

// Any port will do, as an SSH tunnel may end on another.
bool comes_from_this_page(const Request& request) {
  const std::string host = request.get_header_value("Host");
  const std::string name = host.ends_with(']') ? host : host.substr(0, host.rfind(':'));
  return (name == "127.0.0.1" || name == "localhost" || name == "[::1]") &&
         (!request.has_header("Origin") || request.get_header_value("Origin") == "http://" + host);
}

bool holds_a_secret(const Request& request, const std::string& token, const RunQueue& queue) {
  const std::string_view path = request.path;
  if (path.starts_with(kResultsPrefix)) {
    return (request.method == "GET" || request.method == "HEAD") &&
           queue.results_for(path.substr(kResultsPrefix.size(), kSecretLength));
  }
  return path.starts_with('/') && same_secret(path.substr(1, kSecretLength), token);
}

void add_guards(httplib::Server& http, const std::string& token, const RunQueue& queue) {
  using enum httplib::Server::HandlerResponse;
  http.set_payload_max_length(kMaxUploadBytes);
  http.set_default_headers({{"Cache-Control", "no-store"},
                            {"Referrer-Policy", "same-origin"},
                            {"X-Content-Type-Options", "nosniff"}});
  http.set_pre_routing_handler([token, &queue](const Request& request, Response& response) {
    // Nothing here is served in parts, and the library does not check a range against the size.
    const_cast<Request&>(request).ranges.clear();
    response.set_header("Content-Security-Policy",
                        request.path.starts_with(kResultsPrefix) ? kResultPolicy : kPagePolicy);
    if (comes_from_this_page(request) && holds_a_secret(request, token, queue)) return Unhandled;
    response.status = 403;
    send_bytes(response,
               "Open the whole address that 'svmrce serve' printed. It changes at every start.\n",
               "refusal.txt");
    return Handled;
  });
  http.set_exception_handler(
      [](const Request&, Response& response, const std::exception_ptr& thrown) {
        try {
          std::rethrow_exception(thrown);
        } catch (const std::exception& error) {
          response.status = dynamic_cast<const InputError*>(&error) != nullptr ? 400 : 500;
          send_bytes(response, problem_reply(error));
        }
      });
}

void add_api(httplib::Server& http, const std::string& api, Store& store, RunQueue& queue) {
  const auto get = [&](const std::string& route, auto reply) {
    http.Get(api + route, [reply](const Request& request, Response& response) {
      send_bytes(response, reply(request.matches[1].str()));
    });
  };
  const auto post = [&](const std::string& route, auto reply) {
    http.Post(api + route,
              [reply](const Request& request, Response& response, const ContentReader& reader) {
                std::ostringstream body;
                receive_body(request, reader, kMaxFormBytes, body);
                send_bytes(response, reply(body.str()));
              });
  };
  using Text = const std::string&;
  get("setup", [&](Text) { return setup_reply(store); });
  get("draft", [&](Text) { return store.draft(); });
  get("runs", [&](Text) { return runs_json(queue.runs()); });
  get("runs/([0-9a-f]{32})", [&](Text id) { return run_view_json(queue.view(id)); });
  // Answers as the run ends, where polling would be late.
  get("runs/([0-9a-f]{32})/next",
      [&](Text id) { return run_view_json(queue.view(id, kProgressInterval)); });
  post("inspect", [&](Text form) { return inspection_reply(store, parse_form(form)); });
  post("predict", [&](Text form) { return prediction_reply(store, parse_form(form)); });
  post("runs",
       [&](Text form) { return run_view_json(queue.view(queue.submit(parse_form(form)))); });
  post("draft", [&](Text draft) { return store.save_draft(draft), ""; });
  post("release", [&](Text uploads) { return store.release_uploads(uploads), ""; });
  post("cancel", [&](Text id) { return queue.cancel(id), ""; });
  post("delete", [&](Text id) { return queue.remove(id), ""; });
  http.Post(api + "uploads",
            [&](const Request& request, Response& response, const ContentReader& reader) {
              const std::string id =
                  store.add_upload(request.get_param_value("name"), [&](std::ostream& file) {
                    receive_body(request, reader, kMaxUploadBytes, file);
                  });
              send_bytes(response, upload_reply(store, id));
            });
}

// `name` only picks among the files that the run wrote.
void send_result(Response& response, const std::filesystem::path& folder, const std::string& name) {
  Names files = result_files(folder);
  if (name == "figures.zip") {
    std::erase_if(files, [](const std::string& file) { return !file.ends_with(".svg"); });
  }
  if (const auto file = std::ranges::find(files, name); file != files.end()) {
    send_bytes(response, stored_bytes(folder / *file), name);
  } else if (!files.empty() && (name == "results.zip" || name == "figures.zip")) {
    send_bytes(response, result_zip(folder, files), name);
  } else {
    response.status = 404;
  }
}

}  // namespace

void add_routes(httplib::Server& http, const std::string& token, Store& store, RunQueue& queue) {
  const std::string root = '/' + token;
  add_guards(http, token, queue);
  add_api(http, root + "/api/", store, queue);
  http.Get(root, [root](const Request&, Response& response) { response.set_redirect(root + '/'); });
  http.Get(root + "/([^/]{0,100})", [](const Request& request, Response& response) {
    const std::string name = request.matches.length(1) == 0 ? "index.html" : request.matches.str(1);
    if (const auto asset = web_assets().find(name); asset != web_assets().end()) {
      send_bytes(response, std::string(asset->second), name);
    } else {
      response.status = 404;
    }
  });
  http.Get("/results/([0-9a-f]{32})/(.{1,600})", [&](const Request& request, Response& response) {
    send_result(response, queue.results_for(request.matches.str(1)).value(), request.matches[2]);
  });
}

}  // namespace svmrce
