#include "io/formats/hdf5_node.hpp"

#include <hdf5.h>

#include <cmath>
#include <cstring>

#include "io/limits.hpp"

namespace svmrce {

Hdf5Node::Hdf5Node(const InputFile& file) : file_(&file) {
  H5Eset_auto2(H5E_DEFAULT, nullptr, nullptr);
  const Handle access = own(H5Pcreate(H5P_FILE_ACCESS));
  H5Pset_file_locking(*access, false, true);
  std::string name = file.location();
  if (const auto& image = file.image()) {
    H5Pset_fapl_core(*access, 1 << 20, false);
    H5Pset_file_image(*access, const_cast<char*>(image->data()), image->size());
    name += "/image";  // The library insists on a name that is not on disk.
  }
  id_ = own(H5Gopen2(*own(H5Fopen(name.c_str(), H5F_ACC_RDONLY, *access)), "/", H5P_DEFAULT));
}

void Hdf5Node::fail() const {
  refuse(file_->name(),
         "{} cannot be read: it is cut off, damaged or not as AnnData writes it. Write it again "
         "with anndata, compressed by gzip if at all.",
         path_.empty() ? "the file" : "its part " + in_quotes(path_));
}

Hdf5Node::Handle Hdf5Node::own(std::int64_t id) const {
  if (id < 0) fail();
  return {new std::int64_t(id), [](const std::int64_t* held) {
            H5Idec_ref(*held);
            delete held;
          }};
}

bool Hdf5Node::has(const std::string& name) const {
  H5L_info_t link{};
  return name.find('/') == std::string::npos && is_group() &&
         H5Lget_info(*id_, name.c_str(), &link, H5P_DEFAULT) >= 0 && link.type == H5L_TYPE_HARD;
}

Hdf5Node Hdf5Node::operator[](const std::string& name) const {
  Hdf5Node child = *this;
  child.path_ = path_.empty() ? name : path_ + "/" + name;
  if (!has(name)) child.fail();
  child.id_ = child.own(H5Oopen(*id_, name.c_str(), H5P_DEFAULT));
  if (!child.is_group()) {
    const Handle storage = child.own(H5Dget_create_plist(*child.id_));
    if (H5Pget_external_count(*storage) != 0 || H5Pget_layout(*storage) == H5D_VIRTUAL)
      child.fail();
  }
  return child;
}

bool Hdf5Node::is_group() const { return H5Iget_type(*id_) == H5I_GROUP; }

Names Hdf5Node::members() const {
  Names names;
  if (is_group()) {
    const auto add = [](hid_t, const char* name, const H5L_info_t*, void* list) noexcept {
      static_cast<Names*>(list)->emplace_back(name);
      return 0;
    };
    if (H5Literate(*id_, H5_INDEX_NAME, H5_ITER_INC, nullptr, add, &names) < 0) fail();
    return names;
  }
  const Handle type = own(H5Dget_type(*id_));
  for (int field = 0; field < H5Tget_nmembers(*type); ++field) {
    const std::unique_ptr<char, herr_t (*)(void*)> name(
        H5Tget_member_name(*type, static_cast<unsigned>(field)), H5free_memory);
    if (!name) fail();
    names.emplace_back(name.get());
  }
  return names;
}

std::vector<std::size_t> Hdf5Node::shape() const {
  hsize_t sizes[H5S_MAX_RANK];
  const int rank = H5Sget_simple_extent_dims(*own(H5Dget_space(*id_)), sizes, nullptr);
  if (rank < 0) fail();
  return {sizes, sizes + rank};
}

/// `read(type, buffer)` fetches all the items as that type.
template <class Read>
Names Hdf5Node::read_texts(const Handle& type, const Handle& space, const Read& read) const {
  const auto count = static_cast<std::size_t>(H5Sget_simple_extent_npoints(*space));
  const std::size_t width = H5Tget_size(*type);
  if (count > kMaxLines || width > kMaxCellBytes) fail();
  check_expansion(file_->name(), file_->size(), count * width);
  Names texts;
  if (count == 0) return texts;
  if (H5Tget_class(*type) != H5T_STRING) {
    std::vector<double> numbers(count);
    if (read(H5T_NATIVE_DOUBLE, numbers.data()) < 0) fail();
    const bool is_boolean = H5Tget_class(*type) == H5T_ENUM;
    for (const double x : numbers) {
      texts.push_back(is_boolean      ? (x != 0 ? "True" : "False")
                      : std::isnan(x) ? ""
                                      : fmt::format("{}", x));
    }
  } else if (H5Tis_variable_str(*type) > 0) {
    std::vector<char*> pointers(count);
    if (read(*type, pointers.data()) < 0) fail();
    for (char* pointer : pointers) {
      texts.emplace_back(pointer ? pointer : "");
      H5free_memory(pointer);
    }
  } else {
    std::string letters(count * width, '\0');
    if (read(*type, letters.data()) < 0) fail();
    for (std::size_t i = 0; i < count; ++i) {
      texts.emplace_back(&letters[i * width], strnlen(&letters[i * width], width));
    }
  }
  return texts;
}

Names Hdf5Node::attribute(const std::string& name) const {
  if (H5Aexists(*id_, name.c_str()) <= 0) return {};
  const Handle held = own(H5Aopen(*id_, name.c_str(), H5P_DEFAULT));
  return read_texts(own(H5Aget_type(*held)), own(H5Aget_space(*held)),
                    [&](hid_t type, void* into) { return H5Aread(*held, type, into); });
}

Names Hdf5Node::texts(const std::string& field) const {
  Handle type = own(H5Dget_type(*id_));
  if (!field.empty()) {
    type = own(H5Tget_member_type(
        *type, static_cast<unsigned>(H5Tget_member_index(*type, field.c_str()))));
  }
  return read_texts(type, own(H5Dget_space(*id_)), [&](hid_t wanted, void* into) {
    if (field.empty()) return H5Dread(*id_, wanted, H5S_ALL, H5S_ALL, H5P_DEFAULT, into);
    const Handle record = own(H5Tcreate(H5T_COMPOUND, H5Tget_size(wanted)));
    H5Tinsert(*record, field.c_str(), 0, wanted);
    return H5Dread(*id_, *record, H5S_ALL, H5S_ALL, H5P_DEFAULT, into);
  });
}

void Hdf5Node::read_range(std::int64_t type, std::size_t first, std::size_t count,
                          void* into) const {
  const hsize_t start = first, length = count;
  const Handle stored = own(H5Dget_space(*id_));
  if (shape().size() != 1 ||
      H5Sselect_hyperslab(*stored, H5S_SELECT_SET, &start, nullptr, &length, nullptr) < 0 ||
      H5Dread(*id_, type, *own(H5Screate_simple(1, &length, nullptr)), *stored, H5P_DEFAULT, into) <
          0) {
    fail();
  }
}

std::vector<std::int64_t> Hdf5Node::integers(std::size_t first, std::size_t count) const {
  std::vector<std::int64_t> values(count);
  read_range(H5T_NATIVE_INT64, first, count, values.data());
  return values;
}

std::vector<float> Hdf5Node::floats(std::size_t first, std::size_t count) const {
  std::vector<float> values(count);
  read_range(H5T_NATIVE_FLOAT, first, count, values.data());
  return values;
}

void Hdf5Node::read_matrix(Matrix& values) const {
  const hsize_t padded_shape[] = {values.rows(), values.stride()};
  const hsize_t used[] = {values.rows(), values.columns()};
  const hsize_t origin[] = {0, 0};
  const Handle memory = own(H5Screate_simple(2, padded_shape, nullptr));
  if (H5Sselect_hyperslab(*memory, H5S_SELECT_SET, origin, nullptr, used, nullptr) < 0 ||
      H5Dread(*id_, H5T_NATIVE_FLOAT, *memory, H5S_ALL, H5P_DEFAULT, values.row(0).data()) < 0) {
    fail();
  }
}

}  // namespace svmrce
