/* list_entities DATABASE LAYOUT */
#include <furnish/furnish.h>
#include <inttypes.h>
#include <stdio.h>

static void list(const furnish_contents* scene) {
  for (size_t i = 0; i < scene->entity_count; ++i) {
    const furnish_entity* entity = &scene->entities[i];
    const furnish_vec3 at = entity->transform.position;
    printf("%s: %s at %.2f %.2f %.2f\n", entity->id, scene->parts[entity->part]->mesh, at.x, at.y, at.z);
  }
  printf("%u plants, checksum %016" PRIx64 "\n", (unsigned)scene->instance_count, scene->checksum);
}

int main(int argc, char** argv) {
  if (argc != 3) return 2;
  const furnish_source parts = {.size = sizeof parts, .path = argv[1]};
  const furnish_source rooms = {.size = sizeof rooms, .path = argv[2]};
  const furnish_options options = {.size = sizeof options, .seed = 42, .threads = 4};

  furnish_database* database = NULL;
  furnish_layout* layout = NULL;
  furnish_scene* scene = NULL;
  furnish_error error;
  if (furnish_database_load(&parts, &database, &error) == FURNISH_OK &&
      furnish_layout_load(&rooms, &layout, &error) == FURNISH_OK &&
      furnish_generate(database, layout, &options, &scene, &error) == FURNISH_OK) {
    list(furnish_scene_contents(scene));
  } else {
    fprintf(stderr, "%s\n", error.message);
  }
  furnish_scene_free(scene);
  furnish_layout_free(layout);
  furnish_database_free(database);
  return error.status != FURNISH_OK;
}
