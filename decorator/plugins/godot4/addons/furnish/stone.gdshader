// Bonded stones, laid by their place in the world so that they carry on from face to face.
shader_type spatial;

uniform vec3 color : source_color = vec3(0.5);
uniform vec2 stone_size = vec2(0.75, 0.4);

varying vec2 metres;

float noise(vec2 cell) {
	vec3 p = fract(cell.xyx * vec3(0.1031, 0.103, 0.0973));
	p += dot(p, p.yzx + 33.33);
	return fract((p.x + p.y) * p.z);
}

void vertex() {
	vec3 at = (MODEL_MATRIX * vec4(VERTEX, 1.0)).xyz;
	vec3 facing = normalize(mat3(MODEL_MATRIX) * NORMAL);
	metres = abs(facing.y) > 0.5 ? at.xz : vec2(dot(at.xz, normalize(vec2(facing.z, -facing.x))), at.y);
	// A wall is drawn a millimetre nearer, or the back of what hangs in the next room would show through it.
	vec3 seen = (MODELVIEW_MATRIX * vec4(VERTEX, 1.0)).xyz;
	POSITION = PROJECTION_MATRIX * vec4(seen - normalize(seen) * (abs(facing.y) > 0.5 ? 0.0 : 0.001), 1.0);
}

void fragment() {
	vec2 place = metres / stone_size;
	float course = floor(place.y);
	place.x += 0.5 * course + 0.3 * noise(vec2(course, 7.0));
	vec2 to_joint = (0.5 - abs(fract(place) - 0.5)) * stone_size;
	float blur = length(fwidth(metres));
	float face = smoothstep(0.008 - blur, 0.022 + blur, min(to_joint.x, to_joint.y));
	vec3 tint = mix(vec3(0.95, 1.0, 1.06), vec3(1.06, 1.0, 0.92), noise(floor(place) + 19.0));
	ALBEDO = color * mix(vec3(0.4), tint * (0.78 + 0.4 * noise(floor(place))), face);
	ROUGHNESS = 0.9;
}
