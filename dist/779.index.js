"use strict";
exports.id = 779;
exports.ids = [779];
exports.modules = {

/***/ 81928:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   decodeLock: function() { return /* binding */ decodeLock; },
/* harmony export */   decodeReview: function() { return /* binding */ decodeReview; },
/* harmony export */   encodeLock: function() { return /* binding */ encodeLock; },
/* harmony export */   encodeReview: function() { return /* binding */ encodeReview; },
/* harmony export */   reviewWithChecksum: function() { return /* binding */ reviewWithChecksum; }
/* harmony export */ });
/* harmony import */ var _json_canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5247);
/* harmony import */ var _json_parse_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98803);
/* harmony import */ var _json_shape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12160);
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(31980);
/* harmony import */ var _text_plain_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56604);
/* harmony import */ var _review_generated_cjs__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(46149);






const LOCK = 'evidence-check.lock/1';
const REVIEW = 'evidence-check.review/1';
function checksumOf(record) {
    const { $schema: _schema, note: _note, until: _until, checksum: _checksum, ...covered } = record;
    return (0,_json_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .sc)((0,_json_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .canonical */ .$N)(covered));
}
function decode(read, schema, validate) {
    if ('unreadable' in read) {
        const notAFile = { rule: 'json/syntax', message: `The path is a ${read.unreadable}, not a file.`, pointer: '' };
        return { problem: read.unreadable === 'too-large' ? _json_parse_js__WEBPACK_IMPORTED_MODULE_1__/* .TOO_LARGE */ .PH : notAFile, json: null };
    }
    const parsed = (0,_json_parse_js__WEBPACK_IMPORTED_MODULE_1__/* .parseJson */ .qF)(read.bytes);
    if ('problems' in parsed)
        return { problem: parsed.problems[0], json: null };
    const { json } = parsed;
    const problem = (0,_json_shape_js__WEBPACK_IMPORTED_MODULE_2__/* .otherVersion */ .Zt)(json.value, schema, 'A later release wrote it.') ??
        (0,_json_shape_js__WEBPACK_IMPORTED_MODULE_2__/* .checkShape */ .eA)(validate, json.value).problems[0] ??
        edited(json.value);
    return problem ? { problem, json } : { value: json.value };
}
function edited(value) {
    if (!(0,_model_json_js__WEBPACK_IMPORTED_MODULE_5__/* .isObject */ .Gv)(value) || value.checksum === checksumOf(value))
        return undefined;
    const message = 'The content does not match the checksum: the file was edited by hand, or merged line by line.';
    return { rule: 'schema/invalid', message, pointer: '/checksum' };
}
const decodeLock = (read) => decode(read, LOCK, _review_generated_cjs__WEBPACK_IMPORTED_MODULE_4__/* .validateLock */ .g);
const decodeReview = (read) => decode(read, REVIEW, _review_generated_cjs__WEBPACK_IMPORTED_MODULE_4__/* .validateReview */ .P);
function withChecksum(schema, members) {
    const record = JSON.parse(JSON.stringify({ schema, ...members, checksum: undefined }));
    return { ...record, checksum: checksumOf(record) };
}
const reviewWithChecksum = (review) => withChecksum(REVIEW, review);
const encodeReview = (review) => Buffer.from((0,_text_plain_js__WEBPACK_IMPORTED_MODULE_3__/* .plainJson */ .RU)(review));
function encodeLock(members) {
    const lock = withChecksum(LOCK, members);
    const entries = lock.citations.map((entry) => `\n    ${JSON.stringify(entry)}`).join(',');
    const frame = (0,_text_plain_js__WEBPACK_IMPORTED_MODULE_3__/* .plainJson */ .RU)({ ...lock, citations: [] });
    return Buffer.from(entries === '' ? frame : frame.replace('[]', () => `[${entries}\n  ]`));
}


/***/ }),

/***/ 46149:
/***/ (function(__unused_webpack_module, exports, __webpack_require__) {


exports.g = validate10;
const schema11 = {"additionalProperties":false,"title":"Evidence Check lock","type":"object","required":["schema","revision","citations","checksum"],"properties":{"$schema":{"type":["string","null"]},"schema":{"const":"evidence-check.lock/1","type":"string"},"revision":{"pattern":"^[0-9a-f]{7,64}$","title":"a commit id of 7 to 64 hex digits","type":"string"},"citations":{"type":"array","items":{"additionalProperties":false,"type":"object","required":["key","cites","path","hash","start_line","end_line"],"properties":{"key":{"minLength":1,"type":"string"},"cites":{"minLength":1,"type":"string"},"path":{"minLength":1,"type":"string"},"hash":{"pattern":"^sha256:[0-9a-f]{64}$","title":"\"sha256:\" and 64 lower-case hex digits","type":"string"},"above":{"pattern":"^sha256:[0-9a-f]{64}$","title":"\"sha256:\" and 64 lower-case hex digits","type":["string","null"]},"below":{"pattern":"^sha256:[0-9a-f]{64}$","title":"\"sha256:\" and 64 lower-case hex digits","type":["string","null"]},"start_line":{"minimum":1,"maximum":9007199254740991,"type":"integer"},"end_line":{"minimum":1,"maximum":9007199254740991,"type":"integer"}}}},"checksum":{"pattern":"^sha256:[0-9a-f]{64}$","title":"\"sha256:\" and 64 lower-case hex digits","type":"string"}}};
const pattern0 = new RegExp("^[0-9a-f]{7,64}$", "u");
const pattern1 = new RegExp("^sha256:[0-9a-f]{64}$", "u");
const func2 = (__webpack_require__(36214)/* ["default"] */ .A);

function validate10(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.schema === undefined){
const err0 = {instancePath,keyword:"required",params:{missingProperty: "schema"},parentSchema:schema11,data};
vErrors = keep(vErrors, err0);
errors++;
}
if(data.revision === undefined){
const err1 = {instancePath,keyword:"required",params:{missingProperty: "revision"},parentSchema:schema11,data};
vErrors = keep(vErrors, err1);
errors++;
}
if(data.citations === undefined){
const err2 = {instancePath,keyword:"required",params:{missingProperty: "citations"},parentSchema:schema11,data};
vErrors = keep(vErrors, err2);
errors++;
}
if(data.checksum === undefined){
const err3 = {instancePath,keyword:"required",params:{missingProperty: "checksum"},parentSchema:schema11,data};
vErrors = keep(vErrors, err3);
errors++;
}
for(const key0 in data){
if(!(((((key0 === "$schema") || (key0 === "schema")) || (key0 === "revision")) || (key0 === "citations")) || (key0 === "checksum"))){
const err4 = {instancePath,keyword:"additionalProperties",params:{additionalProperty: key0},parentSchema:schema11,data};
vErrors = keep(vErrors, err4);
errors++;
}
}
if(data.$schema !== undefined){
let data0 = data.$schema;
if((typeof data0 !== "string") && (data0 !== null)){
const err5 = {instancePath:instancePath+"/$schema",keyword:"type",params:{type: schema11.properties.$schema.type},parentSchema:schema11.properties.$schema,data:data0};
vErrors = keep(vErrors, err5);
errors++;
}
}
if(data.schema !== undefined){
let data1 = data.schema;
if(typeof data1 !== "string"){
const err6 = {instancePath:instancePath+"/schema",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.schema,data:data1};
vErrors = keep(vErrors, err6);
errors++;
}
if("evidence-check.lock/1" !== data1){
const err7 = {instancePath:instancePath+"/schema",keyword:"const",params:{allowedValue: "evidence-check.lock/1"},parentSchema:schema11.properties.schema,data:data1};
vErrors = keep(vErrors, err7);
errors++;
}
}
if(data.revision !== undefined){
let data2 = data.revision;
if(typeof data2 === "string"){
if(!pattern0.test(data2)){
const err8 = {instancePath:instancePath+"/revision",keyword:"pattern",params:{pattern: "^[0-9a-f]{7,64}$"},parentSchema:schema11.properties.revision,data:data2};
vErrors = keep(vErrors, err8);
errors++;
}
}
else {
const err9 = {instancePath:instancePath+"/revision",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.revision,data:data2};
vErrors = keep(vErrors, err9);
errors++;
}
}
if(data.citations !== undefined){
let data3 = data.citations;
if(Array.isArray(data3)){
const len0 = data3.length;
for(let i0=0; i0<len0; i0++){
let data4 = data3[i0];
if(data4 && typeof data4 == "object" && !Array.isArray(data4)){
if(data4.key === undefined){
const err10 = {instancePath:instancePath+"/citations/" + i0,keyword:"required",params:{missingProperty: "key"},parentSchema:schema11.properties.citations.items,data:data4};
vErrors = keep(vErrors, err10);
errors++;
}
if(data4.cites === undefined){
const err11 = {instancePath:instancePath+"/citations/" + i0,keyword:"required",params:{missingProperty: "cites"},parentSchema:schema11.properties.citations.items,data:data4};
vErrors = keep(vErrors, err11);
errors++;
}
if(data4.path === undefined){
const err12 = {instancePath:instancePath+"/citations/" + i0,keyword:"required",params:{missingProperty: "path"},parentSchema:schema11.properties.citations.items,data:data4};
vErrors = keep(vErrors, err12);
errors++;
}
if(data4.hash === undefined){
const err13 = {instancePath:instancePath+"/citations/" + i0,keyword:"required",params:{missingProperty: "hash"},parentSchema:schema11.properties.citations.items,data:data4};
vErrors = keep(vErrors, err13);
errors++;
}
if(data4.start_line === undefined){
const err14 = {instancePath:instancePath+"/citations/" + i0,keyword:"required",params:{missingProperty: "start_line"},parentSchema:schema11.properties.citations.items,data:data4};
vErrors = keep(vErrors, err14);
errors++;
}
if(data4.end_line === undefined){
const err15 = {instancePath:instancePath+"/citations/" + i0,keyword:"required",params:{missingProperty: "end_line"},parentSchema:schema11.properties.citations.items,data:data4};
vErrors = keep(vErrors, err15);
errors++;
}
for(const key1 in data4){
if(!((((((((key1 === "key") || (key1 === "cites")) || (key1 === "path")) || (key1 === "hash")) || (key1 === "above")) || (key1 === "below")) || (key1 === "start_line")) || (key1 === "end_line"))){
const err16 = {instancePath:instancePath+"/citations/" + i0,keyword:"additionalProperties",params:{additionalProperty: key1},parentSchema:schema11.properties.citations.items,data:data4};
vErrors = keep(vErrors, err16);
errors++;
}
}
if(data4.key !== undefined){
let data5 = data4.key;
if(typeof data5 === "string"){
if(func2(data5) < 1){
const err17 = {instancePath:instancePath+"/citations/" + i0+"/key",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.citations.items.properties.key,data:data5};
vErrors = keep(vErrors, err17);
errors++;
}
}
else {
const err18 = {instancePath:instancePath+"/citations/" + i0+"/key",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.citations.items.properties.key,data:data5};
vErrors = keep(vErrors, err18);
errors++;
}
}
if(data4.cites !== undefined){
let data6 = data4.cites;
if(typeof data6 === "string"){
if(func2(data6) < 1){
const err19 = {instancePath:instancePath+"/citations/" + i0+"/cites",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.citations.items.properties.cites,data:data6};
vErrors = keep(vErrors, err19);
errors++;
}
}
else {
const err20 = {instancePath:instancePath+"/citations/" + i0+"/cites",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.citations.items.properties.cites,data:data6};
vErrors = keep(vErrors, err20);
errors++;
}
}
if(data4.path !== undefined){
let data7 = data4.path;
if(typeof data7 === "string"){
if(func2(data7) < 1){
const err21 = {instancePath:instancePath+"/citations/" + i0+"/path",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.citations.items.properties.path,data:data7};
vErrors = keep(vErrors, err21);
errors++;
}
}
else {
const err22 = {instancePath:instancePath+"/citations/" + i0+"/path",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.citations.items.properties.path,data:data7};
vErrors = keep(vErrors, err22);
errors++;
}
}
if(data4.hash !== undefined){
let data8 = data4.hash;
if(typeof data8 === "string"){
if(!pattern1.test(data8)){
const err23 = {instancePath:instancePath+"/citations/" + i0+"/hash",keyword:"pattern",params:{pattern: "^sha256:[0-9a-f]{64}$"},parentSchema:schema11.properties.citations.items.properties.hash,data:data8};
vErrors = keep(vErrors, err23);
errors++;
}
}
else {
const err24 = {instancePath:instancePath+"/citations/" + i0+"/hash",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.citations.items.properties.hash,data:data8};
vErrors = keep(vErrors, err24);
errors++;
}
}
if(data4.above !== undefined){
let data9 = data4.above;
if((typeof data9 !== "string") && (data9 !== null)){
const err25 = {instancePath:instancePath+"/citations/" + i0+"/above",keyword:"type",params:{type: schema11.properties.citations.items.properties.above.type},parentSchema:schema11.properties.citations.items.properties.above,data:data9};
vErrors = keep(vErrors, err25);
errors++;
}
if(typeof data9 === "string"){
if(!pattern1.test(data9)){
const err26 = {instancePath:instancePath+"/citations/" + i0+"/above",keyword:"pattern",params:{pattern: "^sha256:[0-9a-f]{64}$"},parentSchema:schema11.properties.citations.items.properties.above,data:data9};
vErrors = keep(vErrors, err26);
errors++;
}
}
}
if(data4.below !== undefined){
let data10 = data4.below;
if((typeof data10 !== "string") && (data10 !== null)){
const err27 = {instancePath:instancePath+"/citations/" + i0+"/below",keyword:"type",params:{type: schema11.properties.citations.items.properties.below.type},parentSchema:schema11.properties.citations.items.properties.below,data:data10};
vErrors = keep(vErrors, err27);
errors++;
}
if(typeof data10 === "string"){
if(!pattern1.test(data10)){
const err28 = {instancePath:instancePath+"/citations/" + i0+"/below",keyword:"pattern",params:{pattern: "^sha256:[0-9a-f]{64}$"},parentSchema:schema11.properties.citations.items.properties.below,data:data10};
vErrors = keep(vErrors, err28);
errors++;
}
}
}
if(data4.start_line !== undefined){
let data11 = data4.start_line;
if(!(((typeof data11 == "number") && (!(data11 % 1) && !isNaN(data11))) && (isFinite(data11)))){
const err29 = {instancePath:instancePath+"/citations/" + i0+"/start_line",keyword:"type",params:{type: "integer"},parentSchema:schema11.properties.citations.items.properties.start_line,data:data11};
vErrors = keep(vErrors, err29);
errors++;
}
if((typeof data11 == "number") && (isFinite(data11))){
if(data11 > 9007199254740991 || isNaN(data11)){
const err30 = {instancePath:instancePath+"/citations/" + i0+"/start_line",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},parentSchema:schema11.properties.citations.items.properties.start_line,data:data11};
vErrors = keep(vErrors, err30);
errors++;
}
if(data11 < 1 || isNaN(data11)){
const err31 = {instancePath:instancePath+"/citations/" + i0+"/start_line",keyword:"minimum",params:{comparison: ">=", limit: 1},parentSchema:schema11.properties.citations.items.properties.start_line,data:data11};
vErrors = keep(vErrors, err31);
errors++;
}
}
}
if(data4.end_line !== undefined){
let data12 = data4.end_line;
if(!(((typeof data12 == "number") && (!(data12 % 1) && !isNaN(data12))) && (isFinite(data12)))){
const err32 = {instancePath:instancePath+"/citations/" + i0+"/end_line",keyword:"type",params:{type: "integer"},parentSchema:schema11.properties.citations.items.properties.end_line,data:data12};
vErrors = keep(vErrors, err32);
errors++;
}
if((typeof data12 == "number") && (isFinite(data12))){
if(data12 > 9007199254740991 || isNaN(data12)){
const err33 = {instancePath:instancePath+"/citations/" + i0+"/end_line",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},parentSchema:schema11.properties.citations.items.properties.end_line,data:data12};
vErrors = keep(vErrors, err33);
errors++;
}
if(data12 < 1 || isNaN(data12)){
const err34 = {instancePath:instancePath+"/citations/" + i0+"/end_line",keyword:"minimum",params:{comparison: ">=", limit: 1},parentSchema:schema11.properties.citations.items.properties.end_line,data:data12};
vErrors = keep(vErrors, err34);
errors++;
}
}
}
}
else {
const err35 = {instancePath:instancePath+"/citations/" + i0,keyword:"type",params:{type: "object"},parentSchema:schema11.properties.citations.items,data:data4};
vErrors = keep(vErrors, err35);
errors++;
}
}
}
else {
const err36 = {instancePath:instancePath+"/citations",keyword:"type",params:{type: "array"},parentSchema:schema11.properties.citations,data:data3};
vErrors = keep(vErrors, err36);
errors++;
}
}
if(data.checksum !== undefined){
let data13 = data.checksum;
if(typeof data13 === "string"){
if(!pattern1.test(data13)){
const err37 = {instancePath:instancePath+"/checksum",keyword:"pattern",params:{pattern: "^sha256:[0-9a-f]{64}$"},parentSchema:schema11.properties.checksum,data:data13};
vErrors = keep(vErrors, err37);
errors++;
}
}
else {
const err38 = {instancePath:instancePath+"/checksum",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.checksum,data:data13};
vErrors = keep(vErrors, err38);
errors++;
}
}
}
else {
const err39 = {instancePath,keyword:"type",params:{type: "object"},parentSchema:schema11,data};
vErrors = keep(vErrors, err39);
errors++;
}
validate10.errors = vErrors;
return errors === 0;
}

exports.P = validate11;
const schema12 = {"additionalProperties":false,"title":"Evidence Check review","if":{"type":"object","required":["decision"],"properties":{"decision":{"enum":["dismiss"]}}},"then":{"required":["reason","note","finding"]},"type":"object","required":["schema","document","id","decision","excerpts","checksum"],"properties":{"$schema":{"type":["string","null"]},"schema":{"const":"evidence-check.review/1","type":"string"},"document":{"minLength":1,"type":"string"},"id":{"minLength":1,"type":"string"},"decision":{"enum":["accept","dismiss"]},"by":{"minLength":1,"maxLength":200,"type":["string","null"]},"note":{"maxLength":2000,"type":["string","null"]},"reason":{"enum":["false-positive","accepted-risk",null]},"until":{"format":"date","title":"a day such as 2027-06-30","type":["string","null"]},"finding":{"additionalProperties":false,"type":["object","null"],"required":["rule_id","occurrence"],"properties":{"rule_id":{"minLength":1,"type":"string"},"occurrence":{"minimum":0,"maximum":9007199254740991,"type":"integer"},"siblings":{"minimum":1,"maximum":9007199254740991,"type":["integer","null"]}}},"revision":{"pattern":"^[0-9a-f]{7,64}$","title":"a commit id of 7 to 64 hex digits","type":["string","null"]},"excerpts":{"minItems":1,"type":"array","items":{"type":"object","required":["kind"],"properties":{"kind":{"enum":["code","text","artifact"]}},"allOf":[{"if":{"type":"object","required":["kind"],"properties":{"kind":{"enum":["code"]}}},"then":{"additionalProperties":false,"type":"object","required":["kind","cites","path","hash","file_hash","start_line","end_line"],"properties":{"kind":{"const":"code","type":"string"},"cites":{"minLength":1,"type":"string"},"path":{"minLength":1,"type":"string"},"hash":{"pattern":"^sha256:[0-9a-f]{64}$","title":"\"sha256:\" and 64 lower-case hex digits","type":"string"},"above":{"pattern":"^sha256:[0-9a-f]{64}$","title":"\"sha256:\" and 64 lower-case hex digits","type":["string","null"]},"below":{"pattern":"^sha256:[0-9a-f]{64}$","title":"\"sha256:\" and 64 lower-case hex digits","type":["string","null"]},"replaces":{"pattern":"^sha256:[0-9a-f]{64}$","title":"\"sha256:\" and 64 lower-case hex digits","type":["string","null"]},"file_hash":{"pattern":"^sha256:[0-9a-f]{64}$","title":"\"sha256:\" and 64 lower-case hex digits","type":"string"},"start_line":{"minimum":1,"maximum":9007199254740991,"type":"integer"},"end_line":{"minimum":1,"maximum":9007199254740991,"type":"integer"}}}},{"if":{"type":"object","required":["kind"],"properties":{"kind":{"enum":["text"]}}},"then":{"additionalProperties":false,"type":"object","required":["kind","cites","path","hash","file_hash","start","end"],"properties":{"kind":{"const":"text","type":"string"},"cites":{"minLength":1,"type":"string"},"path":{"minLength":1,"type":"string"},"hash":{"pattern":"^sha256:[0-9a-f]{64}$","title":"\"sha256:\" and 64 lower-case hex digits","type":"string"},"above":{"pattern":"^sha256:[0-9a-f]{64}$","title":"\"sha256:\" and 64 lower-case hex digits","type":["string","null"]},"below":{"pattern":"^sha256:[0-9a-f]{64}$","title":"\"sha256:\" and 64 lower-case hex digits","type":["string","null"]},"replaces":{"pattern":"^sha256:[0-9a-f]{64}$","title":"\"sha256:\" and 64 lower-case hex digits","type":["string","null"]},"file_hash":{"pattern":"^sha256:[0-9a-f]{64}$","title":"\"sha256:\" and 64 lower-case hex digits","type":"string"},"start":{"minimum":0,"maximum":9007199254740991,"type":"integer"},"end":{"minimum":0,"maximum":9007199254740991,"type":"integer"}}}},{"if":{"type":"object","required":["kind"],"properties":{"kind":{"enum":["artifact"]}}},"then":{"additionalProperties":false,"type":"object","required":["kind","cites","path","hash","file_hash"],"properties":{"kind":{"const":"artifact","type":"string"},"cites":{"minLength":1,"type":"string"},"path":{"minLength":1,"type":"string"},"hash":{"pattern":"^sha256:[0-9a-f]{64}$","title":"\"sha256:\" and 64 lower-case hex digits","type":"string"},"above":{"pattern":"^sha256:[0-9a-f]{64}$","title":"\"sha256:\" and 64 lower-case hex digits","type":["string","null"]},"below":{"pattern":"^sha256:[0-9a-f]{64}$","title":"\"sha256:\" and 64 lower-case hex digits","type":["string","null"]},"replaces":{"pattern":"^sha256:[0-9a-f]{64}$","title":"\"sha256:\" and 64 lower-case hex digits","type":["string","null"]},"file_hash":{"pattern":"^sha256:[0-9a-f]{64}$","title":"\"sha256:\" and 64 lower-case hex digits","type":"string"},"pointer":{"pattern":"^(?![\\s\\S]*~(?![01]))(?:/|$)","title":"an RFC 6901 pointer such as /folds/0/auc","type":["string","null"]},"row":{"type":["integer","object","array","null"],"allOf":[{"if":{"type":"integer"},"then":{"minimum":1,"maximum":9007199254740991,"type":"integer"}},{"if":{"type":"object"},"then":{"additionalProperties":false,"type":"object","required":["column","equals"],"properties":{"column":{"type":"string"},"equals":{"type":["string","number","boolean"]}}}},{"if":{"type":"array"},"then":{"minItems":1,"type":"array","items":{"additionalProperties":false,"type":"object","required":["column","equals"],"properties":{"column":{"type":"string"},"equals":{"type":["string","number","boolean"]}}}}}]},"column":{"type":["string","null"]},"delimiter":{"pattern":"^[^\"\\r\\n]$","title":"one character, not a quote or a line break","type":["string","null"]},"header_row":{"minimum":1,"maximum":9007199254740991,"type":["integer","null"]},"encoding":{"pattern":"^[\\w.:-]{1,40}$","title":"the name of an encoding, such as windows-1252","type":["string","null"]}}}}]}},"checksum":{"pattern":"^sha256:[0-9a-f]{64}$","title":"\"sha256:\" and 64 lower-case hex digits","type":"string"}}};
const func5 = Object.prototype.hasOwnProperty;
const formats0 = (__webpack_require__(10779)/* .fullFormats */ .U9).date;
const pattern21 = new RegExp("^(?![\\s\\S]*~(?![01]))(?:/|$)", "u");
const pattern22 = new RegExp("^[^\"\\r\\n]$", "u");
const pattern23 = new RegExp("^[\\w.:-]{1,40}$", "u");

function validate11(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs1 = errors;
let valid0 = true;
const _errs2 = errors;
if(errors === _errs2){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.decision === undefined) && (missing0 = "decision")){
const err0 = {};
vErrors = keep(vErrors, err0);
errors++;
}
else {
if(data.decision !== undefined){
if(!(data.decision === "dismiss")){
const err1 = {};
vErrors = keep(vErrors, err1);
errors++;
}
}
}
}
else {
const err2 = {};
vErrors = keep(vErrors, err2);
errors++;
}
}
var _valid0 = _errs2 === errors;
errors = _errs1;
if(vErrors !== null){
if(_errs1){
vErrors.length = _errs1;
}
else {
vErrors = null;
}
}
if(_valid0){
const _errs5 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.reason === undefined){
const err3 = {instancePath,keyword:"required",params:{missingProperty: "reason"},parentSchema:schema12.then,data};
vErrors = keep(vErrors, err3);
errors++;
}
if(data.note === undefined){
const err4 = {instancePath,keyword:"required",params:{missingProperty: "note"},parentSchema:schema12.then,data};
vErrors = keep(vErrors, err4);
errors++;
}
if(data.finding === undefined){
const err5 = {instancePath,keyword:"required",params:{missingProperty: "finding"},parentSchema:schema12.then,data};
vErrors = keep(vErrors, err5);
errors++;
}
}
var _valid0 = _errs5 === errors;
valid0 = _valid0;
}
if(!valid0){
const err6 = {instancePath,keyword:"if",params:{failingKeyword: "then"},parentSchema:schema12,data};
vErrors = keep(vErrors, err6);
errors++;
}
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.schema === undefined){
const err7 = {instancePath,keyword:"required",params:{missingProperty: "schema"},parentSchema:schema12,data};
vErrors = keep(vErrors, err7);
errors++;
}
if(data.document === undefined){
const err8 = {instancePath,keyword:"required",params:{missingProperty: "document"},parentSchema:schema12,data};
vErrors = keep(vErrors, err8);
errors++;
}
if(data.id === undefined){
const err9 = {instancePath,keyword:"required",params:{missingProperty: "id"},parentSchema:schema12,data};
vErrors = keep(vErrors, err9);
errors++;
}
if(data.decision === undefined){
const err10 = {instancePath,keyword:"required",params:{missingProperty: "decision"},parentSchema:schema12,data};
vErrors = keep(vErrors, err10);
errors++;
}
if(data.excerpts === undefined){
const err11 = {instancePath,keyword:"required",params:{missingProperty: "excerpts"},parentSchema:schema12,data};
vErrors = keep(vErrors, err11);
errors++;
}
if(data.checksum === undefined){
const err12 = {instancePath,keyword:"required",params:{missingProperty: "checksum"},parentSchema:schema12,data};
vErrors = keep(vErrors, err12);
errors++;
}
for(const key0 in data){
if(!(func5.call(schema12.properties, key0))){
const err13 = {instancePath,keyword:"additionalProperties",params:{additionalProperty: key0},parentSchema:schema12,data};
vErrors = keep(vErrors, err13);
errors++;
}
}
if(data.$schema !== undefined){
let data1 = data.$schema;
if((typeof data1 !== "string") && (data1 !== null)){
const err14 = {instancePath:instancePath+"/$schema",keyword:"type",params:{type: schema12.properties.$schema.type},parentSchema:schema12.properties.$schema,data:data1};
vErrors = keep(vErrors, err14);
errors++;
}
}
if(data.schema !== undefined){
let data2 = data.schema;
if(typeof data2 !== "string"){
const err15 = {instancePath:instancePath+"/schema",keyword:"type",params:{type: "string"},parentSchema:schema12.properties.schema,data:data2};
vErrors = keep(vErrors, err15);
errors++;
}
if("evidence-check.review/1" !== data2){
const err16 = {instancePath:instancePath+"/schema",keyword:"const",params:{allowedValue: "evidence-check.review/1"},parentSchema:schema12.properties.schema,data:data2};
vErrors = keep(vErrors, err16);
errors++;
}
}
if(data.document !== undefined){
let data3 = data.document;
if(typeof data3 === "string"){
if(func2(data3) < 1){
const err17 = {instancePath:instancePath+"/document",keyword:"minLength",params:{limit: 1},parentSchema:schema12.properties.document,data:data3};
vErrors = keep(vErrors, err17);
errors++;
}
}
else {
const err18 = {instancePath:instancePath+"/document",keyword:"type",params:{type: "string"},parentSchema:schema12.properties.document,data:data3};
vErrors = keep(vErrors, err18);
errors++;
}
}
if(data.id !== undefined){
let data4 = data.id;
if(typeof data4 === "string"){
if(func2(data4) < 1){
const err19 = {instancePath:instancePath+"/id",keyword:"minLength",params:{limit: 1},parentSchema:schema12.properties.id,data:data4};
vErrors = keep(vErrors, err19);
errors++;
}
}
else {
const err20 = {instancePath:instancePath+"/id",keyword:"type",params:{type: "string"},parentSchema:schema12.properties.id,data:data4};
vErrors = keep(vErrors, err20);
errors++;
}
}
if(data.decision !== undefined){
let data5 = data.decision;
if(!((data5 === "accept") || (data5 === "dismiss"))){
const err21 = {instancePath:instancePath+"/decision",keyword:"enum",params:{allowedValues: schema12.properties.decision.enum},parentSchema:schema12.properties.decision,data:data5};
vErrors = keep(vErrors, err21);
errors++;
}
}
if(data.by !== undefined){
let data6 = data.by;
if((typeof data6 !== "string") && (data6 !== null)){
const err22 = {instancePath:instancePath+"/by",keyword:"type",params:{type: schema12.properties.by.type},parentSchema:schema12.properties.by,data:data6};
vErrors = keep(vErrors, err22);
errors++;
}
if(typeof data6 === "string"){
if(func2(data6) > 200){
const err23 = {instancePath:instancePath+"/by",keyword:"maxLength",params:{limit: 200},parentSchema:schema12.properties.by,data:data6};
vErrors = keep(vErrors, err23);
errors++;
}
if(func2(data6) < 1){
const err24 = {instancePath:instancePath+"/by",keyword:"minLength",params:{limit: 1},parentSchema:schema12.properties.by,data:data6};
vErrors = keep(vErrors, err24);
errors++;
}
}
}
if(data.note !== undefined){
let data7 = data.note;
if((typeof data7 !== "string") && (data7 !== null)){
const err25 = {instancePath:instancePath+"/note",keyword:"type",params:{type: schema12.properties.note.type},parentSchema:schema12.properties.note,data:data7};
vErrors = keep(vErrors, err25);
errors++;
}
if(typeof data7 === "string"){
if(func2(data7) > 2000){
const err26 = {instancePath:instancePath+"/note",keyword:"maxLength",params:{limit: 2000},parentSchema:schema12.properties.note,data:data7};
vErrors = keep(vErrors, err26);
errors++;
}
}
}
if(data.reason !== undefined){
let data8 = data.reason;
if(!(((data8 === "false-positive") || (data8 === "accepted-risk")) || (data8 === null))){
const err27 = {instancePath:instancePath+"/reason",keyword:"enum",params:{allowedValues: schema12.properties.reason.enum},parentSchema:schema12.properties.reason,data:data8};
vErrors = keep(vErrors, err27);
errors++;
}
}
if(data.until !== undefined){
let data9 = data.until;
if((typeof data9 !== "string") && (data9 !== null)){
const err28 = {instancePath:instancePath+"/until",keyword:"type",params:{type: schema12.properties.until.type},parentSchema:schema12.properties.until,data:data9};
vErrors = keep(vErrors, err28);
errors++;
}
if(typeof data9 === "string"){
if(!(formats0.validate(data9))){
const err29 = {instancePath:instancePath+"/until",keyword:"format",params:{format: "date"},parentSchema:schema12.properties.until,data:data9};
vErrors = keep(vErrors, err29);
errors++;
}
}
}
if(data.finding !== undefined){
let data10 = data.finding;
if((!(data10 && typeof data10 == "object" && !Array.isArray(data10))) && (data10 !== null)){
const err30 = {instancePath:instancePath+"/finding",keyword:"type",params:{type: schema12.properties.finding.type},parentSchema:schema12.properties.finding,data:data10};
vErrors = keep(vErrors, err30);
errors++;
}
if(data10 && typeof data10 == "object" && !Array.isArray(data10)){
if(data10.rule_id === undefined){
const err31 = {instancePath:instancePath+"/finding",keyword:"required",params:{missingProperty: "rule_id"},parentSchema:schema12.properties.finding,data:data10};
vErrors = keep(vErrors, err31);
errors++;
}
if(data10.occurrence === undefined){
const err32 = {instancePath:instancePath+"/finding",keyword:"required",params:{missingProperty: "occurrence"},parentSchema:schema12.properties.finding,data:data10};
vErrors = keep(vErrors, err32);
errors++;
}
for(const key1 in data10){
if(!(((key1 === "rule_id") || (key1 === "occurrence")) || (key1 === "siblings"))){
const err33 = {instancePath:instancePath+"/finding",keyword:"additionalProperties",params:{additionalProperty: key1},parentSchema:schema12.properties.finding,data:data10};
vErrors = keep(vErrors, err33);
errors++;
}
}
if(data10.rule_id !== undefined){
let data11 = data10.rule_id;
if(typeof data11 === "string"){
if(func2(data11) < 1){
const err34 = {instancePath:instancePath+"/finding/rule_id",keyword:"minLength",params:{limit: 1},parentSchema:schema12.properties.finding.properties.rule_id,data:data11};
vErrors = keep(vErrors, err34);
errors++;
}
}
else {
const err35 = {instancePath:instancePath+"/finding/rule_id",keyword:"type",params:{type: "string"},parentSchema:schema12.properties.finding.properties.rule_id,data:data11};
vErrors = keep(vErrors, err35);
errors++;
}
}
if(data10.occurrence !== undefined){
let data12 = data10.occurrence;
if(!(((typeof data12 == "number") && (!(data12 % 1) && !isNaN(data12))) && (isFinite(data12)))){
const err36 = {instancePath:instancePath+"/finding/occurrence",keyword:"type",params:{type: "integer"},parentSchema:schema12.properties.finding.properties.occurrence,data:data12};
vErrors = keep(vErrors, err36);
errors++;
}
if((typeof data12 == "number") && (isFinite(data12))){
if(data12 > 9007199254740991 || isNaN(data12)){
const err37 = {instancePath:instancePath+"/finding/occurrence",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},parentSchema:schema12.properties.finding.properties.occurrence,data:data12};
vErrors = keep(vErrors, err37);
errors++;
}
if(data12 < 0 || isNaN(data12)){
const err38 = {instancePath:instancePath+"/finding/occurrence",keyword:"minimum",params:{comparison: ">=", limit: 0},parentSchema:schema12.properties.finding.properties.occurrence,data:data12};
vErrors = keep(vErrors, err38);
errors++;
}
}
}
if(data10.siblings !== undefined){
let data13 = data10.siblings;
if((!(((typeof data13 == "number") && (!(data13 % 1) && !isNaN(data13))) && (isFinite(data13)))) && (data13 !== null)){
const err39 = {instancePath:instancePath+"/finding/siblings",keyword:"type",params:{type: schema12.properties.finding.properties.siblings.type},parentSchema:schema12.properties.finding.properties.siblings,data:data13};
vErrors = keep(vErrors, err39);
errors++;
}
if((typeof data13 == "number") && (isFinite(data13))){
if(data13 > 9007199254740991 || isNaN(data13)){
const err40 = {instancePath:instancePath+"/finding/siblings",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},parentSchema:schema12.properties.finding.properties.siblings,data:data13};
vErrors = keep(vErrors, err40);
errors++;
}
if(data13 < 1 || isNaN(data13)){
const err41 = {instancePath:instancePath+"/finding/siblings",keyword:"minimum",params:{comparison: ">=", limit: 1},parentSchema:schema12.properties.finding.properties.siblings,data:data13};
vErrors = keep(vErrors, err41);
errors++;
}
}
}
}
}
if(data.revision !== undefined){
let data14 = data.revision;
if((typeof data14 !== "string") && (data14 !== null)){
const err42 = {instancePath:instancePath+"/revision",keyword:"type",params:{type: schema12.properties.revision.type},parentSchema:schema12.properties.revision,data:data14};
vErrors = keep(vErrors, err42);
errors++;
}
if(typeof data14 === "string"){
if(!pattern0.test(data14)){
const err43 = {instancePath:instancePath+"/revision",keyword:"pattern",params:{pattern: "^[0-9a-f]{7,64}$"},parentSchema:schema12.properties.revision,data:data14};
vErrors = keep(vErrors, err43);
errors++;
}
}
}
if(data.excerpts !== undefined){
let data15 = data.excerpts;
if(Array.isArray(data15)){
if(data15.length < 1){
const err44 = {instancePath:instancePath+"/excerpts",keyword:"minItems",params:{limit: 1},parentSchema:schema12.properties.excerpts,data:data15};
vErrors = keep(vErrors, err44);
errors++;
}
const len0 = data15.length;
for(let i0=0; i0<len0; i0++){
let data16 = data15[i0];
const _errs39 = errors;
let valid7 = true;
const _errs40 = errors;
if(errors === _errs40){
if(data16 && typeof data16 == "object" && !Array.isArray(data16)){
let missing1;
if((data16.kind === undefined) && (missing1 = "kind")){
const err45 = {};
vErrors = keep(vErrors, err45);
errors++;
}
else {
if(data16.kind !== undefined){
if(!(data16.kind === "code")){
const err46 = {};
vErrors = keep(vErrors, err46);
errors++;
}
}
}
}
else {
const err47 = {};
vErrors = keep(vErrors, err47);
errors++;
}
}
var _valid1 = _errs40 === errors;
errors = _errs39;
if(vErrors !== null){
if(_errs39){
vErrors.length = _errs39;
}
else {
vErrors = null;
}
}
if(_valid1){
const _errs43 = errors;
if(data16 && typeof data16 == "object" && !Array.isArray(data16)){
if(data16.kind === undefined){
const err48 = {instancePath:instancePath+"/excerpts/" + i0,keyword:"required",params:{missingProperty: "kind"},parentSchema:schema12.properties.excerpts.items.allOf[0].then,data:data16};
vErrors = keep(vErrors, err48);
errors++;
}
if(data16.cites === undefined){
const err49 = {instancePath:instancePath+"/excerpts/" + i0,keyword:"required",params:{missingProperty: "cites"},parentSchema:schema12.properties.excerpts.items.allOf[0].then,data:data16};
vErrors = keep(vErrors, err49);
errors++;
}
if(data16.path === undefined){
const err50 = {instancePath:instancePath+"/excerpts/" + i0,keyword:"required",params:{missingProperty: "path"},parentSchema:schema12.properties.excerpts.items.allOf[0].then,data:data16};
vErrors = keep(vErrors, err50);
errors++;
}
if(data16.hash === undefined){
const err51 = {instancePath:instancePath+"/excerpts/" + i0,keyword:"required",params:{missingProperty: "hash"},parentSchema:schema12.properties.excerpts.items.allOf[0].then,data:data16};
vErrors = keep(vErrors, err51);
errors++;
}
if(data16.file_hash === undefined){
const err52 = {instancePath:instancePath+"/excerpts/" + i0,keyword:"required",params:{missingProperty: "file_hash"},parentSchema:schema12.properties.excerpts.items.allOf[0].then,data:data16};
vErrors = keep(vErrors, err52);
errors++;
}
if(data16.start_line === undefined){
const err53 = {instancePath:instancePath+"/excerpts/" + i0,keyword:"required",params:{missingProperty: "start_line"},parentSchema:schema12.properties.excerpts.items.allOf[0].then,data:data16};
vErrors = keep(vErrors, err53);
errors++;
}
if(data16.end_line === undefined){
const err54 = {instancePath:instancePath+"/excerpts/" + i0,keyword:"required",params:{missingProperty: "end_line"},parentSchema:schema12.properties.excerpts.items.allOf[0].then,data:data16};
vErrors = keep(vErrors, err54);
errors++;
}
for(const key2 in data16){
if(!(func5.call(schema12.properties.excerpts.items.allOf[0].then.properties, key2))){
const err55 = {instancePath:instancePath+"/excerpts/" + i0,keyword:"additionalProperties",params:{additionalProperty: key2},parentSchema:schema12.properties.excerpts.items.allOf[0].then,data:data16};
vErrors = keep(vErrors, err55);
errors++;
}
}
if(data16.kind !== undefined){
let data18 = data16.kind;
if(typeof data18 !== "string"){
const err56 = {instancePath:instancePath+"/excerpts/" + i0+"/kind",keyword:"type",params:{type: "string"},parentSchema:schema12.properties.excerpts.items.allOf[0].then.properties.kind,data:data18};
vErrors = keep(vErrors, err56);
errors++;
}
if("code" !== data18){
const err57 = {instancePath:instancePath+"/excerpts/" + i0+"/kind",keyword:"const",params:{allowedValue: "code"},parentSchema:schema12.properties.excerpts.items.allOf[0].then.properties.kind,data:data18};
vErrors = keep(vErrors, err57);
errors++;
}
}
if(data16.cites !== undefined){
let data19 = data16.cites;
if(typeof data19 === "string"){
if(func2(data19) < 1){
const err58 = {instancePath:instancePath+"/excerpts/" + i0+"/cites",keyword:"minLength",params:{limit: 1},parentSchema:schema12.properties.excerpts.items.allOf[0].then.properties.cites,data:data19};
vErrors = keep(vErrors, err58);
errors++;
}
}
else {
const err59 = {instancePath:instancePath+"/excerpts/" + i0+"/cites",keyword:"type",params:{type: "string"},parentSchema:schema12.properties.excerpts.items.allOf[0].then.properties.cites,data:data19};
vErrors = keep(vErrors, err59);
errors++;
}
}
if(data16.path !== undefined){
let data20 = data16.path;
if(typeof data20 === "string"){
if(func2(data20) < 1){
const err60 = {instancePath:instancePath+"/excerpts/" + i0+"/path",keyword:"minLength",params:{limit: 1},parentSchema:schema12.properties.excerpts.items.allOf[0].then.properties.path,data:data20};
vErrors = keep(vErrors, err60);
errors++;
}
}
else {
const err61 = {instancePath:instancePath+"/excerpts/" + i0+"/path",keyword:"type",params:{type: "string"},parentSchema:schema12.properties.excerpts.items.allOf[0].then.properties.path,data:data20};
vErrors = keep(vErrors, err61);
errors++;
}
}
if(data16.hash !== undefined){
let data21 = data16.hash;
if(typeof data21 === "string"){
if(!pattern1.test(data21)){
const err62 = {instancePath:instancePath+"/excerpts/" + i0+"/hash",keyword:"pattern",params:{pattern: "^sha256:[0-9a-f]{64}$"},parentSchema:schema12.properties.excerpts.items.allOf[0].then.properties.hash,data:data21};
vErrors = keep(vErrors, err62);
errors++;
}
}
else {
const err63 = {instancePath:instancePath+"/excerpts/" + i0+"/hash",keyword:"type",params:{type: "string"},parentSchema:schema12.properties.excerpts.items.allOf[0].then.properties.hash,data:data21};
vErrors = keep(vErrors, err63);
errors++;
}
}
if(data16.above !== undefined){
let data22 = data16.above;
if((typeof data22 !== "string") && (data22 !== null)){
const err64 = {instancePath:instancePath+"/excerpts/" + i0+"/above",keyword:"type",params:{type: schema12.properties.excerpts.items.allOf[0].then.properties.above.type},parentSchema:schema12.properties.excerpts.items.allOf[0].then.properties.above,data:data22};
vErrors = keep(vErrors, err64);
errors++;
}
if(typeof data22 === "string"){
if(!pattern1.test(data22)){
const err65 = {instancePath:instancePath+"/excerpts/" + i0+"/above",keyword:"pattern",params:{pattern: "^sha256:[0-9a-f]{64}$"},parentSchema:schema12.properties.excerpts.items.allOf[0].then.properties.above,data:data22};
vErrors = keep(vErrors, err65);
errors++;
}
}
}
if(data16.below !== undefined){
let data23 = data16.below;
if((typeof data23 !== "string") && (data23 !== null)){
const err66 = {instancePath:instancePath+"/excerpts/" + i0+"/below",keyword:"type",params:{type: schema12.properties.excerpts.items.allOf[0].then.properties.below.type},parentSchema:schema12.properties.excerpts.items.allOf[0].then.properties.below,data:data23};
vErrors = keep(vErrors, err66);
errors++;
}
if(typeof data23 === "string"){
if(!pattern1.test(data23)){
const err67 = {instancePath:instancePath+"/excerpts/" + i0+"/below",keyword:"pattern",params:{pattern: "^sha256:[0-9a-f]{64}$"},parentSchema:schema12.properties.excerpts.items.allOf[0].then.properties.below,data:data23};
vErrors = keep(vErrors, err67);
errors++;
}
}
}
if(data16.replaces !== undefined){
let data24 = data16.replaces;
if((typeof data24 !== "string") && (data24 !== null)){
const err68 = {instancePath:instancePath+"/excerpts/" + i0+"/replaces",keyword:"type",params:{type: schema12.properties.excerpts.items.allOf[0].then.properties.replaces.type},parentSchema:schema12.properties.excerpts.items.allOf[0].then.properties.replaces,data:data24};
vErrors = keep(vErrors, err68);
errors++;
}
if(typeof data24 === "string"){
if(!pattern1.test(data24)){
const err69 = {instancePath:instancePath+"/excerpts/" + i0+"/replaces",keyword:"pattern",params:{pattern: "^sha256:[0-9a-f]{64}$"},parentSchema:schema12.properties.excerpts.items.allOf[0].then.properties.replaces,data:data24};
vErrors = keep(vErrors, err69);
errors++;
}
}
}
if(data16.file_hash !== undefined){
let data25 = data16.file_hash;
if(typeof data25 === "string"){
if(!pattern1.test(data25)){
const err70 = {instancePath:instancePath+"/excerpts/" + i0+"/file_hash",keyword:"pattern",params:{pattern: "^sha256:[0-9a-f]{64}$"},parentSchema:schema12.properties.excerpts.items.allOf[0].then.properties.file_hash,data:data25};
vErrors = keep(vErrors, err70);
errors++;
}
}
else {
const err71 = {instancePath:instancePath+"/excerpts/" + i0+"/file_hash",keyword:"type",params:{type: "string"},parentSchema:schema12.properties.excerpts.items.allOf[0].then.properties.file_hash,data:data25};
vErrors = keep(vErrors, err71);
errors++;
}
}
if(data16.start_line !== undefined){
let data26 = data16.start_line;
if(!(((typeof data26 == "number") && (!(data26 % 1) && !isNaN(data26))) && (isFinite(data26)))){
const err72 = {instancePath:instancePath+"/excerpts/" + i0+"/start_line",keyword:"type",params:{type: "integer"},parentSchema:schema12.properties.excerpts.items.allOf[0].then.properties.start_line,data:data26};
vErrors = keep(vErrors, err72);
errors++;
}
if((typeof data26 == "number") && (isFinite(data26))){
if(data26 > 9007199254740991 || isNaN(data26)){
const err73 = {instancePath:instancePath+"/excerpts/" + i0+"/start_line",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},parentSchema:schema12.properties.excerpts.items.allOf[0].then.properties.start_line,data:data26};
vErrors = keep(vErrors, err73);
errors++;
}
if(data26 < 1 || isNaN(data26)){
const err74 = {instancePath:instancePath+"/excerpts/" + i0+"/start_line",keyword:"minimum",params:{comparison: ">=", limit: 1},parentSchema:schema12.properties.excerpts.items.allOf[0].then.properties.start_line,data:data26};
vErrors = keep(vErrors, err74);
errors++;
}
}
}
if(data16.end_line !== undefined){
let data27 = data16.end_line;
if(!(((typeof data27 == "number") && (!(data27 % 1) && !isNaN(data27))) && (isFinite(data27)))){
const err75 = {instancePath:instancePath+"/excerpts/" + i0+"/end_line",keyword:"type",params:{type: "integer"},parentSchema:schema12.properties.excerpts.items.allOf[0].then.properties.end_line,data:data27};
vErrors = keep(vErrors, err75);
errors++;
}
if((typeof data27 == "number") && (isFinite(data27))){
if(data27 > 9007199254740991 || isNaN(data27)){
const err76 = {instancePath:instancePath+"/excerpts/" + i0+"/end_line",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},parentSchema:schema12.properties.excerpts.items.allOf[0].then.properties.end_line,data:data27};
vErrors = keep(vErrors, err76);
errors++;
}
if(data27 < 1 || isNaN(data27)){
const err77 = {instancePath:instancePath+"/excerpts/" + i0+"/end_line",keyword:"minimum",params:{comparison: ">=", limit: 1},parentSchema:schema12.properties.excerpts.items.allOf[0].then.properties.end_line,data:data27};
vErrors = keep(vErrors, err77);
errors++;
}
}
}
}
else {
const err78 = {instancePath:instancePath+"/excerpts/" + i0,keyword:"type",params:{type: "object"},parentSchema:schema12.properties.excerpts.items.allOf[0].then,data:data16};
vErrors = keep(vErrors, err78);
errors++;
}
var _valid1 = _errs43 === errors;
valid7 = _valid1;
}
if(!valid7){
const err79 = {instancePath:instancePath+"/excerpts/" + i0,keyword:"if",params:{failingKeyword: "then"},parentSchema:schema12.properties.excerpts.items.allOf[0],data:data16};
vErrors = keep(vErrors, err79);
errors++;
}
const _errs67 = errors;
let valid10 = true;
const _errs68 = errors;
if(errors === _errs68){
if(data16 && typeof data16 == "object" && !Array.isArray(data16)){
let missing2;
if((data16.kind === undefined) && (missing2 = "kind")){
const err80 = {};
vErrors = keep(vErrors, err80);
errors++;
}
else {
if(data16.kind !== undefined){
if(!(data16.kind === "text")){
const err81 = {};
vErrors = keep(vErrors, err81);
errors++;
}
}
}
}
else {
const err82 = {};
vErrors = keep(vErrors, err82);
errors++;
}
}
var _valid2 = _errs68 === errors;
errors = _errs67;
if(vErrors !== null){
if(_errs67){
vErrors.length = _errs67;
}
else {
vErrors = null;
}
}
if(_valid2){
const _errs71 = errors;
if(data16 && typeof data16 == "object" && !Array.isArray(data16)){
if(data16.kind === undefined){
const err83 = {instancePath:instancePath+"/excerpts/" + i0,keyword:"required",params:{missingProperty: "kind"},parentSchema:schema12.properties.excerpts.items.allOf[1].then,data:data16};
vErrors = keep(vErrors, err83);
errors++;
}
if(data16.cites === undefined){
const err84 = {instancePath:instancePath+"/excerpts/" + i0,keyword:"required",params:{missingProperty: "cites"},parentSchema:schema12.properties.excerpts.items.allOf[1].then,data:data16};
vErrors = keep(vErrors, err84);
errors++;
}
if(data16.path === undefined){
const err85 = {instancePath:instancePath+"/excerpts/" + i0,keyword:"required",params:{missingProperty: "path"},parentSchema:schema12.properties.excerpts.items.allOf[1].then,data:data16};
vErrors = keep(vErrors, err85);
errors++;
}
if(data16.hash === undefined){
const err86 = {instancePath:instancePath+"/excerpts/" + i0,keyword:"required",params:{missingProperty: "hash"},parentSchema:schema12.properties.excerpts.items.allOf[1].then,data:data16};
vErrors = keep(vErrors, err86);
errors++;
}
if(data16.file_hash === undefined){
const err87 = {instancePath:instancePath+"/excerpts/" + i0,keyword:"required",params:{missingProperty: "file_hash"},parentSchema:schema12.properties.excerpts.items.allOf[1].then,data:data16};
vErrors = keep(vErrors, err87);
errors++;
}
if(data16.start === undefined){
const err88 = {instancePath:instancePath+"/excerpts/" + i0,keyword:"required",params:{missingProperty: "start"},parentSchema:schema12.properties.excerpts.items.allOf[1].then,data:data16};
vErrors = keep(vErrors, err88);
errors++;
}
if(data16.end === undefined){
const err89 = {instancePath:instancePath+"/excerpts/" + i0,keyword:"required",params:{missingProperty: "end"},parentSchema:schema12.properties.excerpts.items.allOf[1].then,data:data16};
vErrors = keep(vErrors, err89);
errors++;
}
for(const key3 in data16){
if(!(func5.call(schema12.properties.excerpts.items.allOf[1].then.properties, key3))){
const err90 = {instancePath:instancePath+"/excerpts/" + i0,keyword:"additionalProperties",params:{additionalProperty: key3},parentSchema:schema12.properties.excerpts.items.allOf[1].then,data:data16};
vErrors = keep(vErrors, err90);
errors++;
}
}
if(data16.kind !== undefined){
let data29 = data16.kind;
if(typeof data29 !== "string"){
const err91 = {instancePath:instancePath+"/excerpts/" + i0+"/kind",keyword:"type",params:{type: "string"},parentSchema:schema12.properties.excerpts.items.allOf[1].then.properties.kind,data:data29};
vErrors = keep(vErrors, err91);
errors++;
}
if("text" !== data29){
const err92 = {instancePath:instancePath+"/excerpts/" + i0+"/kind",keyword:"const",params:{allowedValue: "text"},parentSchema:schema12.properties.excerpts.items.allOf[1].then.properties.kind,data:data29};
vErrors = keep(vErrors, err92);
errors++;
}
}
if(data16.cites !== undefined){
let data30 = data16.cites;
if(typeof data30 === "string"){
if(func2(data30) < 1){
const err93 = {instancePath:instancePath+"/excerpts/" + i0+"/cites",keyword:"minLength",params:{limit: 1},parentSchema:schema12.properties.excerpts.items.allOf[1].then.properties.cites,data:data30};
vErrors = keep(vErrors, err93);
errors++;
}
}
else {
const err94 = {instancePath:instancePath+"/excerpts/" + i0+"/cites",keyword:"type",params:{type: "string"},parentSchema:schema12.properties.excerpts.items.allOf[1].then.properties.cites,data:data30};
vErrors = keep(vErrors, err94);
errors++;
}
}
if(data16.path !== undefined){
let data31 = data16.path;
if(typeof data31 === "string"){
if(func2(data31) < 1){
const err95 = {instancePath:instancePath+"/excerpts/" + i0+"/path",keyword:"minLength",params:{limit: 1},parentSchema:schema12.properties.excerpts.items.allOf[1].then.properties.path,data:data31};
vErrors = keep(vErrors, err95);
errors++;
}
}
else {
const err96 = {instancePath:instancePath+"/excerpts/" + i0+"/path",keyword:"type",params:{type: "string"},parentSchema:schema12.properties.excerpts.items.allOf[1].then.properties.path,data:data31};
vErrors = keep(vErrors, err96);
errors++;
}
}
if(data16.hash !== undefined){
let data32 = data16.hash;
if(typeof data32 === "string"){
if(!pattern1.test(data32)){
const err97 = {instancePath:instancePath+"/excerpts/" + i0+"/hash",keyword:"pattern",params:{pattern: "^sha256:[0-9a-f]{64}$"},parentSchema:schema12.properties.excerpts.items.allOf[1].then.properties.hash,data:data32};
vErrors = keep(vErrors, err97);
errors++;
}
}
else {
const err98 = {instancePath:instancePath+"/excerpts/" + i0+"/hash",keyword:"type",params:{type: "string"},parentSchema:schema12.properties.excerpts.items.allOf[1].then.properties.hash,data:data32};
vErrors = keep(vErrors, err98);
errors++;
}
}
if(data16.above !== undefined){
let data33 = data16.above;
if((typeof data33 !== "string") && (data33 !== null)){
const err99 = {instancePath:instancePath+"/excerpts/" + i0+"/above",keyword:"type",params:{type: schema12.properties.excerpts.items.allOf[1].then.properties.above.type},parentSchema:schema12.properties.excerpts.items.allOf[1].then.properties.above,data:data33};
vErrors = keep(vErrors, err99);
errors++;
}
if(typeof data33 === "string"){
if(!pattern1.test(data33)){
const err100 = {instancePath:instancePath+"/excerpts/" + i0+"/above",keyword:"pattern",params:{pattern: "^sha256:[0-9a-f]{64}$"},parentSchema:schema12.properties.excerpts.items.allOf[1].then.properties.above,data:data33};
vErrors = keep(vErrors, err100);
errors++;
}
}
}
if(data16.below !== undefined){
let data34 = data16.below;
if((typeof data34 !== "string") && (data34 !== null)){
const err101 = {instancePath:instancePath+"/excerpts/" + i0+"/below",keyword:"type",params:{type: schema12.properties.excerpts.items.allOf[1].then.properties.below.type},parentSchema:schema12.properties.excerpts.items.allOf[1].then.properties.below,data:data34};
vErrors = keep(vErrors, err101);
errors++;
}
if(typeof data34 === "string"){
if(!pattern1.test(data34)){
const err102 = {instancePath:instancePath+"/excerpts/" + i0+"/below",keyword:"pattern",params:{pattern: "^sha256:[0-9a-f]{64}$"},parentSchema:schema12.properties.excerpts.items.allOf[1].then.properties.below,data:data34};
vErrors = keep(vErrors, err102);
errors++;
}
}
}
if(data16.replaces !== undefined){
let data35 = data16.replaces;
if((typeof data35 !== "string") && (data35 !== null)){
const err103 = {instancePath:instancePath+"/excerpts/" + i0+"/replaces",keyword:"type",params:{type: schema12.properties.excerpts.items.allOf[1].then.properties.replaces.type},parentSchema:schema12.properties.excerpts.items.allOf[1].then.properties.replaces,data:data35};
vErrors = keep(vErrors, err103);
errors++;
}
if(typeof data35 === "string"){
if(!pattern1.test(data35)){
const err104 = {instancePath:instancePath+"/excerpts/" + i0+"/replaces",keyword:"pattern",params:{pattern: "^sha256:[0-9a-f]{64}$"},parentSchema:schema12.properties.excerpts.items.allOf[1].then.properties.replaces,data:data35};
vErrors = keep(vErrors, err104);
errors++;
}
}
}
if(data16.file_hash !== undefined){
let data36 = data16.file_hash;
if(typeof data36 === "string"){
if(!pattern1.test(data36)){
const err105 = {instancePath:instancePath+"/excerpts/" + i0+"/file_hash",keyword:"pattern",params:{pattern: "^sha256:[0-9a-f]{64}$"},parentSchema:schema12.properties.excerpts.items.allOf[1].then.properties.file_hash,data:data36};
vErrors = keep(vErrors, err105);
errors++;
}
}
else {
const err106 = {instancePath:instancePath+"/excerpts/" + i0+"/file_hash",keyword:"type",params:{type: "string"},parentSchema:schema12.properties.excerpts.items.allOf[1].then.properties.file_hash,data:data36};
vErrors = keep(vErrors, err106);
errors++;
}
}
if(data16.start !== undefined){
let data37 = data16.start;
if(!(((typeof data37 == "number") && (!(data37 % 1) && !isNaN(data37))) && (isFinite(data37)))){
const err107 = {instancePath:instancePath+"/excerpts/" + i0+"/start",keyword:"type",params:{type: "integer"},parentSchema:schema12.properties.excerpts.items.allOf[1].then.properties.start,data:data37};
vErrors = keep(vErrors, err107);
errors++;
}
if((typeof data37 == "number") && (isFinite(data37))){
if(data37 > 9007199254740991 || isNaN(data37)){
const err108 = {instancePath:instancePath+"/excerpts/" + i0+"/start",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},parentSchema:schema12.properties.excerpts.items.allOf[1].then.properties.start,data:data37};
vErrors = keep(vErrors, err108);
errors++;
}
if(data37 < 0 || isNaN(data37)){
const err109 = {instancePath:instancePath+"/excerpts/" + i0+"/start",keyword:"minimum",params:{comparison: ">=", limit: 0},parentSchema:schema12.properties.excerpts.items.allOf[1].then.properties.start,data:data37};
vErrors = keep(vErrors, err109);
errors++;
}
}
}
if(data16.end !== undefined){
let data38 = data16.end;
if(!(((typeof data38 == "number") && (!(data38 % 1) && !isNaN(data38))) && (isFinite(data38)))){
const err110 = {instancePath:instancePath+"/excerpts/" + i0+"/end",keyword:"type",params:{type: "integer"},parentSchema:schema12.properties.excerpts.items.allOf[1].then.properties.end,data:data38};
vErrors = keep(vErrors, err110);
errors++;
}
if((typeof data38 == "number") && (isFinite(data38))){
if(data38 > 9007199254740991 || isNaN(data38)){
const err111 = {instancePath:instancePath+"/excerpts/" + i0+"/end",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},parentSchema:schema12.properties.excerpts.items.allOf[1].then.properties.end,data:data38};
vErrors = keep(vErrors, err111);
errors++;
}
if(data38 < 0 || isNaN(data38)){
const err112 = {instancePath:instancePath+"/excerpts/" + i0+"/end",keyword:"minimum",params:{comparison: ">=", limit: 0},parentSchema:schema12.properties.excerpts.items.allOf[1].then.properties.end,data:data38};
vErrors = keep(vErrors, err112);
errors++;
}
}
}
}
else {
const err113 = {instancePath:instancePath+"/excerpts/" + i0,keyword:"type",params:{type: "object"},parentSchema:schema12.properties.excerpts.items.allOf[1].then,data:data16};
vErrors = keep(vErrors, err113);
errors++;
}
var _valid2 = _errs71 === errors;
valid10 = _valid2;
}
if(!valid10){
const err114 = {instancePath:instancePath+"/excerpts/" + i0,keyword:"if",params:{failingKeyword: "then"},parentSchema:schema12.properties.excerpts.items.allOf[1],data:data16};
vErrors = keep(vErrors, err114);
errors++;
}
const _errs95 = errors;
let valid13 = true;
const _errs96 = errors;
if(errors === _errs96){
if(data16 && typeof data16 == "object" && !Array.isArray(data16)){
let missing3;
if((data16.kind === undefined) && (missing3 = "kind")){
const err115 = {};
vErrors = keep(vErrors, err115);
errors++;
}
else {
if(data16.kind !== undefined){
if(!(data16.kind === "artifact")){
const err116 = {};
vErrors = keep(vErrors, err116);
errors++;
}
}
}
}
else {
const err117 = {};
vErrors = keep(vErrors, err117);
errors++;
}
}
var _valid3 = _errs96 === errors;
errors = _errs95;
if(vErrors !== null){
if(_errs95){
vErrors.length = _errs95;
}
else {
vErrors = null;
}
}
if(_valid3){
const _errs99 = errors;
if(data16 && typeof data16 == "object" && !Array.isArray(data16)){
if(data16.kind === undefined){
const err118 = {instancePath:instancePath+"/excerpts/" + i0,keyword:"required",params:{missingProperty: "kind"},parentSchema:schema12.properties.excerpts.items.allOf[2].then,data:data16};
vErrors = keep(vErrors, err118);
errors++;
}
if(data16.cites === undefined){
const err119 = {instancePath:instancePath+"/excerpts/" + i0,keyword:"required",params:{missingProperty: "cites"},parentSchema:schema12.properties.excerpts.items.allOf[2].then,data:data16};
vErrors = keep(vErrors, err119);
errors++;
}
if(data16.path === undefined){
const err120 = {instancePath:instancePath+"/excerpts/" + i0,keyword:"required",params:{missingProperty: "path"},parentSchema:schema12.properties.excerpts.items.allOf[2].then,data:data16};
vErrors = keep(vErrors, err120);
errors++;
}
if(data16.hash === undefined){
const err121 = {instancePath:instancePath+"/excerpts/" + i0,keyword:"required",params:{missingProperty: "hash"},parentSchema:schema12.properties.excerpts.items.allOf[2].then,data:data16};
vErrors = keep(vErrors, err121);
errors++;
}
if(data16.file_hash === undefined){
const err122 = {instancePath:instancePath+"/excerpts/" + i0,keyword:"required",params:{missingProperty: "file_hash"},parentSchema:schema12.properties.excerpts.items.allOf[2].then,data:data16};
vErrors = keep(vErrors, err122);
errors++;
}
for(const key4 in data16){
if(!(func5.call(schema12.properties.excerpts.items.allOf[2].then.properties, key4))){
const err123 = {instancePath:instancePath+"/excerpts/" + i0,keyword:"additionalProperties",params:{additionalProperty: key4},parentSchema:schema12.properties.excerpts.items.allOf[2].then,data:data16};
vErrors = keep(vErrors, err123);
errors++;
}
}
if(data16.kind !== undefined){
let data40 = data16.kind;
if(typeof data40 !== "string"){
const err124 = {instancePath:instancePath+"/excerpts/" + i0+"/kind",keyword:"type",params:{type: "string"},parentSchema:schema12.properties.excerpts.items.allOf[2].then.properties.kind,data:data40};
vErrors = keep(vErrors, err124);
errors++;
}
if("artifact" !== data40){
const err125 = {instancePath:instancePath+"/excerpts/" + i0+"/kind",keyword:"const",params:{allowedValue: "artifact"},parentSchema:schema12.properties.excerpts.items.allOf[2].then.properties.kind,data:data40};
vErrors = keep(vErrors, err125);
errors++;
}
}
if(data16.cites !== undefined){
let data41 = data16.cites;
if(typeof data41 === "string"){
if(func2(data41) < 1){
const err126 = {instancePath:instancePath+"/excerpts/" + i0+"/cites",keyword:"minLength",params:{limit: 1},parentSchema:schema12.properties.excerpts.items.allOf[2].then.properties.cites,data:data41};
vErrors = keep(vErrors, err126);
errors++;
}
}
else {
const err127 = {instancePath:instancePath+"/excerpts/" + i0+"/cites",keyword:"type",params:{type: "string"},parentSchema:schema12.properties.excerpts.items.allOf[2].then.properties.cites,data:data41};
vErrors = keep(vErrors, err127);
errors++;
}
}
if(data16.path !== undefined){
let data42 = data16.path;
if(typeof data42 === "string"){
if(func2(data42) < 1){
const err128 = {instancePath:instancePath+"/excerpts/" + i0+"/path",keyword:"minLength",params:{limit: 1},parentSchema:schema12.properties.excerpts.items.allOf[2].then.properties.path,data:data42};
vErrors = keep(vErrors, err128);
errors++;
}
}
else {
const err129 = {instancePath:instancePath+"/excerpts/" + i0+"/path",keyword:"type",params:{type: "string"},parentSchema:schema12.properties.excerpts.items.allOf[2].then.properties.path,data:data42};
vErrors = keep(vErrors, err129);
errors++;
}
}
if(data16.hash !== undefined){
let data43 = data16.hash;
if(typeof data43 === "string"){
if(!pattern1.test(data43)){
const err130 = {instancePath:instancePath+"/excerpts/" + i0+"/hash",keyword:"pattern",params:{pattern: "^sha256:[0-9a-f]{64}$"},parentSchema:schema12.properties.excerpts.items.allOf[2].then.properties.hash,data:data43};
vErrors = keep(vErrors, err130);
errors++;
}
}
else {
const err131 = {instancePath:instancePath+"/excerpts/" + i0+"/hash",keyword:"type",params:{type: "string"},parentSchema:schema12.properties.excerpts.items.allOf[2].then.properties.hash,data:data43};
vErrors = keep(vErrors, err131);
errors++;
}
}
if(data16.above !== undefined){
let data44 = data16.above;
if((typeof data44 !== "string") && (data44 !== null)){
const err132 = {instancePath:instancePath+"/excerpts/" + i0+"/above",keyword:"type",params:{type: schema12.properties.excerpts.items.allOf[2].then.properties.above.type},parentSchema:schema12.properties.excerpts.items.allOf[2].then.properties.above,data:data44};
vErrors = keep(vErrors, err132);
errors++;
}
if(typeof data44 === "string"){
if(!pattern1.test(data44)){
const err133 = {instancePath:instancePath+"/excerpts/" + i0+"/above",keyword:"pattern",params:{pattern: "^sha256:[0-9a-f]{64}$"},parentSchema:schema12.properties.excerpts.items.allOf[2].then.properties.above,data:data44};
vErrors = keep(vErrors, err133);
errors++;
}
}
}
if(data16.below !== undefined){
let data45 = data16.below;
if((typeof data45 !== "string") && (data45 !== null)){
const err134 = {instancePath:instancePath+"/excerpts/" + i0+"/below",keyword:"type",params:{type: schema12.properties.excerpts.items.allOf[2].then.properties.below.type},parentSchema:schema12.properties.excerpts.items.allOf[2].then.properties.below,data:data45};
vErrors = keep(vErrors, err134);
errors++;
}
if(typeof data45 === "string"){
if(!pattern1.test(data45)){
const err135 = {instancePath:instancePath+"/excerpts/" + i0+"/below",keyword:"pattern",params:{pattern: "^sha256:[0-9a-f]{64}$"},parentSchema:schema12.properties.excerpts.items.allOf[2].then.properties.below,data:data45};
vErrors = keep(vErrors, err135);
errors++;
}
}
}
if(data16.replaces !== undefined){
let data46 = data16.replaces;
if((typeof data46 !== "string") && (data46 !== null)){
const err136 = {instancePath:instancePath+"/excerpts/" + i0+"/replaces",keyword:"type",params:{type: schema12.properties.excerpts.items.allOf[2].then.properties.replaces.type},parentSchema:schema12.properties.excerpts.items.allOf[2].then.properties.replaces,data:data46};
vErrors = keep(vErrors, err136);
errors++;
}
if(typeof data46 === "string"){
if(!pattern1.test(data46)){
const err137 = {instancePath:instancePath+"/excerpts/" + i0+"/replaces",keyword:"pattern",params:{pattern: "^sha256:[0-9a-f]{64}$"},parentSchema:schema12.properties.excerpts.items.allOf[2].then.properties.replaces,data:data46};
vErrors = keep(vErrors, err137);
errors++;
}
}
}
if(data16.file_hash !== undefined){
let data47 = data16.file_hash;
if(typeof data47 === "string"){
if(!pattern1.test(data47)){
const err138 = {instancePath:instancePath+"/excerpts/" + i0+"/file_hash",keyword:"pattern",params:{pattern: "^sha256:[0-9a-f]{64}$"},parentSchema:schema12.properties.excerpts.items.allOf[2].then.properties.file_hash,data:data47};
vErrors = keep(vErrors, err138);
errors++;
}
}
else {
const err139 = {instancePath:instancePath+"/excerpts/" + i0+"/file_hash",keyword:"type",params:{type: "string"},parentSchema:schema12.properties.excerpts.items.allOf[2].then.properties.file_hash,data:data47};
vErrors = keep(vErrors, err139);
errors++;
}
}
if(data16.pointer !== undefined){
let data48 = data16.pointer;
if((typeof data48 !== "string") && (data48 !== null)){
const err140 = {instancePath:instancePath+"/excerpts/" + i0+"/pointer",keyword:"type",params:{type: schema12.properties.excerpts.items.allOf[2].then.properties.pointer.type},parentSchema:schema12.properties.excerpts.items.allOf[2].then.properties.pointer,data:data48};
vErrors = keep(vErrors, err140);
errors++;
}
if(typeof data48 === "string"){
if(!pattern21.test(data48)){
const err141 = {instancePath:instancePath+"/excerpts/" + i0+"/pointer",keyword:"pattern",params:{pattern: "^(?![\\s\\S]*~(?![01]))(?:/|$)"},parentSchema:schema12.properties.excerpts.items.allOf[2].then.properties.pointer,data:data48};
vErrors = keep(vErrors, err141);
errors++;
}
}
}
if(data16.row !== undefined){
let data49 = data16.row;
if((typeof data49 != "object") && (!(((typeof data49 == "number") && (!(data49 % 1) && !isNaN(data49))) && (isFinite(data49))))){
const err142 = {instancePath:instancePath+"/excerpts/" + i0+"/row",keyword:"type",params:{type: schema12.properties.excerpts.items.allOf[2].then.properties.row.type},parentSchema:schema12.properties.excerpts.items.allOf[2].then.properties.row,data:data49};
vErrors = keep(vErrors, err142);
errors++;
}
const _errs123 = errors;
let valid17 = true;
const _errs124 = errors;
if(!(((typeof data49 == "number") && (!(data49 % 1) && !isNaN(data49))) && (isFinite(data49)))){
const err143 = {};
vErrors = keep(vErrors, err143);
errors++;
}
var _valid4 = _errs124 === errors;
errors = _errs123;
if(vErrors !== null){
if(_errs123){
vErrors.length = _errs123;
}
else {
vErrors = null;
}
}
if(_valid4){
const _errs126 = errors;
if(!(((typeof data49 == "number") && (!(data49 % 1) && !isNaN(data49))) && (isFinite(data49)))){
const err144 = {instancePath:instancePath+"/excerpts/" + i0+"/row",keyword:"type",params:{type: "integer"},parentSchema:schema12.properties.excerpts.items.allOf[2].then.properties.row.allOf[0].then,data:data49};
vErrors = keep(vErrors, err144);
errors++;
}
if((typeof data49 == "number") && (isFinite(data49))){
if(data49 > 9007199254740991 || isNaN(data49)){
const err145 = {instancePath:instancePath+"/excerpts/" + i0+"/row",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},parentSchema:schema12.properties.excerpts.items.allOf[2].then.properties.row.allOf[0].then,data:data49};
vErrors = keep(vErrors, err145);
errors++;
}
if(data49 < 1 || isNaN(data49)){
const err146 = {instancePath:instancePath+"/excerpts/" + i0+"/row",keyword:"minimum",params:{comparison: ">=", limit: 1},parentSchema:schema12.properties.excerpts.items.allOf[2].then.properties.row.allOf[0].then,data:data49};
vErrors = keep(vErrors, err146);
errors++;
}
}
var _valid4 = _errs126 === errors;
valid17 = _valid4;
}
if(!valid17){
const err147 = {instancePath:instancePath+"/excerpts/" + i0+"/row",keyword:"if",params:{failingKeyword: "then"},parentSchema:schema12.properties.excerpts.items.allOf[2].then.properties.row.allOf[0],data:data49};
vErrors = keep(vErrors, err147);
errors++;
}
const _errs129 = errors;
let valid18 = true;
const _errs130 = errors;
if(!(data49 && typeof data49 == "object" && !Array.isArray(data49))){
const err148 = {};
vErrors = keep(vErrors, err148);
errors++;
}
var _valid5 = _errs130 === errors;
errors = _errs129;
if(vErrors !== null){
if(_errs129){
vErrors.length = _errs129;
}
else {
vErrors = null;
}
}
if(_valid5){
const _errs132 = errors;
if(data49 && typeof data49 == "object" && !Array.isArray(data49)){
if(data49.column === undefined){
const err149 = {instancePath:instancePath+"/excerpts/" + i0+"/row",keyword:"required",params:{missingProperty: "column"},parentSchema:schema12.properties.excerpts.items.allOf[2].then.properties.row.allOf[1].then,data:data49};
vErrors = keep(vErrors, err149);
errors++;
}
if(data49.equals === undefined){
const err150 = {instancePath:instancePath+"/excerpts/" + i0+"/row",keyword:"required",params:{missingProperty: "equals"},parentSchema:schema12.properties.excerpts.items.allOf[2].then.properties.row.allOf[1].then,data:data49};
vErrors = keep(vErrors, err150);
errors++;
}
for(const key5 in data49){
if(!((key5 === "column") || (key5 === "equals"))){
const err151 = {instancePath:instancePath+"/excerpts/" + i0+"/row",keyword:"additionalProperties",params:{additionalProperty: key5},parentSchema:schema12.properties.excerpts.items.allOf[2].then.properties.row.allOf[1].then,data:data49};
vErrors = keep(vErrors, err151);
errors++;
}
}
if(data49.column !== undefined){
let data50 = data49.column;
if(typeof data50 !== "string"){
const err152 = {instancePath:instancePath+"/excerpts/" + i0+"/row/column",keyword:"type",params:{type: "string"},parentSchema:schema12.properties.excerpts.items.allOf[2].then.properties.row.allOf[1].then.properties.column,data:data50};
vErrors = keep(vErrors, err152);
errors++;
}
}
if(data49.equals !== undefined){
let data51 = data49.equals;
if(((typeof data51 !== "string") && (!((typeof data51 == "number") && (isFinite(data51))))) && (typeof data51 !== "boolean")){
const err153 = {instancePath:instancePath+"/excerpts/" + i0+"/row/equals",keyword:"type",params:{type: schema12.properties.excerpts.items.allOf[2].then.properties.row.allOf[1].then.properties.equals.type},parentSchema:schema12.properties.excerpts.items.allOf[2].then.properties.row.allOf[1].then.properties.equals,data:data51};
vErrors = keep(vErrors, err153);
errors++;
}
}
}
else {
const err154 = {instancePath:instancePath+"/excerpts/" + i0+"/row",keyword:"type",params:{type: "object"},parentSchema:schema12.properties.excerpts.items.allOf[2].then.properties.row.allOf[1].then,data:data49};
vErrors = keep(vErrors, err154);
errors++;
}
var _valid5 = _errs132 === errors;
valid18 = _valid5;
}
if(!valid18){
const err155 = {instancePath:instancePath+"/excerpts/" + i0+"/row",keyword:"if",params:{failingKeyword: "then"},parentSchema:schema12.properties.excerpts.items.allOf[2].then.properties.row.allOf[1],data:data49};
vErrors = keep(vErrors, err155);
errors++;
}
const _errs140 = errors;
let valid20 = true;
const _errs141 = errors;
if(!(Array.isArray(data49))){
const err156 = {};
vErrors = keep(vErrors, err156);
errors++;
}
var _valid6 = _errs141 === errors;
errors = _errs140;
if(vErrors !== null){
if(_errs140){
vErrors.length = _errs140;
}
else {
vErrors = null;
}
}
if(_valid6){
const _errs143 = errors;
if(Array.isArray(data49)){
if(data49.length < 1){
const err157 = {instancePath:instancePath+"/excerpts/" + i0+"/row",keyword:"minItems",params:{limit: 1},parentSchema:schema12.properties.excerpts.items.allOf[2].then.properties.row.allOf[2].then,data:data49};
vErrors = keep(vErrors, err157);
errors++;
}
const len1 = data49.length;
for(let i1=0; i1<len1; i1++){
let data52 = data49[i1];
if(data52 && typeof data52 == "object" && !Array.isArray(data52)){
if(data52.column === undefined){
const err158 = {instancePath:instancePath+"/excerpts/" + i0+"/row/" + i1,keyword:"required",params:{missingProperty: "column"},parentSchema:schema12.properties.excerpts.items.allOf[2].then.properties.row.allOf[2].then.items,data:data52};
vErrors = keep(vErrors, err158);
errors++;
}
if(data52.equals === undefined){
const err159 = {instancePath:instancePath+"/excerpts/" + i0+"/row/" + i1,keyword:"required",params:{missingProperty: "equals"},parentSchema:schema12.properties.excerpts.items.allOf[2].then.properties.row.allOf[2].then.items,data:data52};
vErrors = keep(vErrors, err159);
errors++;
}
for(const key6 in data52){
if(!((key6 === "column") || (key6 === "equals"))){
const err160 = {instancePath:instancePath+"/excerpts/" + i0+"/row/" + i1,keyword:"additionalProperties",params:{additionalProperty: key6},parentSchema:schema12.properties.excerpts.items.allOf[2].then.properties.row.allOf[2].then.items,data:data52};
vErrors = keep(vErrors, err160);
errors++;
}
}
if(data52.column !== undefined){
let data53 = data52.column;
if(typeof data53 !== "string"){
const err161 = {instancePath:instancePath+"/excerpts/" + i0+"/row/" + i1+"/column",keyword:"type",params:{type: "string"},parentSchema:schema12.properties.excerpts.items.allOf[2].then.properties.row.allOf[2].then.items.properties.column,data:data53};
vErrors = keep(vErrors, err161);
errors++;
}
}
if(data52.equals !== undefined){
let data54 = data52.equals;
if(((typeof data54 !== "string") && (!((typeof data54 == "number") && (isFinite(data54))))) && (typeof data54 !== "boolean")){
const err162 = {instancePath:instancePath+"/excerpts/" + i0+"/row/" + i1+"/equals",keyword:"type",params:{type: schema12.properties.excerpts.items.allOf[2].then.properties.row.allOf[2].then.items.properties.equals.type},parentSchema:schema12.properties.excerpts.items.allOf[2].then.properties.row.allOf[2].then.items.properties.equals,data:data54};
vErrors = keep(vErrors, err162);
errors++;
}
}
}
else {
const err163 = {instancePath:instancePath+"/excerpts/" + i0+"/row/" + i1,keyword:"type",params:{type: "object"},parentSchema:schema12.properties.excerpts.items.allOf[2].then.properties.row.allOf[2].then.items,data:data52};
vErrors = keep(vErrors, err163);
errors++;
}
}
}
else {
const err164 = {instancePath:instancePath+"/excerpts/" + i0+"/row",keyword:"type",params:{type: "array"},parentSchema:schema12.properties.excerpts.items.allOf[2].then.properties.row.allOf[2].then,data:data49};
vErrors = keep(vErrors, err164);
errors++;
}
var _valid6 = _errs143 === errors;
valid20 = _valid6;
}
if(!valid20){
const err165 = {instancePath:instancePath+"/excerpts/" + i0+"/row",keyword:"if",params:{failingKeyword: "then"},parentSchema:schema12.properties.excerpts.items.allOf[2].then.properties.row.allOf[2],data:data49};
vErrors = keep(vErrors, err165);
errors++;
}
}
if(data16.column !== undefined){
let data55 = data16.column;
if((typeof data55 !== "string") && (data55 !== null)){
const err166 = {instancePath:instancePath+"/excerpts/" + i0+"/column",keyword:"type",params:{type: schema12.properties.excerpts.items.allOf[2].then.properties.column.type},parentSchema:schema12.properties.excerpts.items.allOf[2].then.properties.column,data:data55};
vErrors = keep(vErrors, err166);
errors++;
}
}
if(data16.delimiter !== undefined){
let data56 = data16.delimiter;
if((typeof data56 !== "string") && (data56 !== null)){
const err167 = {instancePath:instancePath+"/excerpts/" + i0+"/delimiter",keyword:"type",params:{type: schema12.properties.excerpts.items.allOf[2].then.properties.delimiter.type},parentSchema:schema12.properties.excerpts.items.allOf[2].then.properties.delimiter,data:data56};
vErrors = keep(vErrors, err167);
errors++;
}
if(typeof data56 === "string"){
if(!pattern22.test(data56)){
const err168 = {instancePath:instancePath+"/excerpts/" + i0+"/delimiter",keyword:"pattern",params:{pattern: "^[^\"\\r\\n]$"},parentSchema:schema12.properties.excerpts.items.allOf[2].then.properties.delimiter,data:data56};
vErrors = keep(vErrors, err168);
errors++;
}
}
}
if(data16.header_row !== undefined){
let data57 = data16.header_row;
if((!(((typeof data57 == "number") && (!(data57 % 1) && !isNaN(data57))) && (isFinite(data57)))) && (data57 !== null)){
const err169 = {instancePath:instancePath+"/excerpts/" + i0+"/header_row",keyword:"type",params:{type: schema12.properties.excerpts.items.allOf[2].then.properties.header_row.type},parentSchema:schema12.properties.excerpts.items.allOf[2].then.properties.header_row,data:data57};
vErrors = keep(vErrors, err169);
errors++;
}
if((typeof data57 == "number") && (isFinite(data57))){
if(data57 > 9007199254740991 || isNaN(data57)){
const err170 = {instancePath:instancePath+"/excerpts/" + i0+"/header_row",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},parentSchema:schema12.properties.excerpts.items.allOf[2].then.properties.header_row,data:data57};
vErrors = keep(vErrors, err170);
errors++;
}
if(data57 < 1 || isNaN(data57)){
const err171 = {instancePath:instancePath+"/excerpts/" + i0+"/header_row",keyword:"minimum",params:{comparison: ">=", limit: 1},parentSchema:schema12.properties.excerpts.items.allOf[2].then.properties.header_row,data:data57};
vErrors = keep(vErrors, err171);
errors++;
}
}
}
if(data16.encoding !== undefined){
let data58 = data16.encoding;
if((typeof data58 !== "string") && (data58 !== null)){
const err172 = {instancePath:instancePath+"/excerpts/" + i0+"/encoding",keyword:"type",params:{type: schema12.properties.excerpts.items.allOf[2].then.properties.encoding.type},parentSchema:schema12.properties.excerpts.items.allOf[2].then.properties.encoding,data:data58};
vErrors = keep(vErrors, err172);
errors++;
}
if(typeof data58 === "string"){
if(!pattern23.test(data58)){
const err173 = {instancePath:instancePath+"/excerpts/" + i0+"/encoding",keyword:"pattern",params:{pattern: "^[\\w.:-]{1,40}$"},parentSchema:schema12.properties.excerpts.items.allOf[2].then.properties.encoding,data:data58};
vErrors = keep(vErrors, err173);
errors++;
}
}
}
}
else {
const err174 = {instancePath:instancePath+"/excerpts/" + i0,keyword:"type",params:{type: "object"},parentSchema:schema12.properties.excerpts.items.allOf[2].then,data:data16};
vErrors = keep(vErrors, err174);
errors++;
}
var _valid3 = _errs99 === errors;
valid13 = _valid3;
}
if(!valid13){
const err175 = {instancePath:instancePath+"/excerpts/" + i0,keyword:"if",params:{failingKeyword: "then"},parentSchema:schema12.properties.excerpts.items.allOf[2],data:data16};
vErrors = keep(vErrors, err175);
errors++;
}
if(data16 && typeof data16 == "object" && !Array.isArray(data16)){
if(data16.kind === undefined){
const err176 = {instancePath:instancePath+"/excerpts/" + i0,keyword:"required",params:{missingProperty: "kind"},parentSchema:schema12.properties.excerpts.items,data:data16};
vErrors = keep(vErrors, err176);
errors++;
}
if(data16.kind !== undefined){
let data59 = data16.kind;
if(!(((data59 === "code") || (data59 === "text")) || (data59 === "artifact"))){
const err177 = {instancePath:instancePath+"/excerpts/" + i0+"/kind",keyword:"enum",params:{allowedValues: schema12.properties.excerpts.items.properties.kind.enum},parentSchema:schema12.properties.excerpts.items.properties.kind,data:data59};
vErrors = keep(vErrors, err177);
errors++;
}
}
}
else {
const err178 = {instancePath:instancePath+"/excerpts/" + i0,keyword:"type",params:{type: "object"},parentSchema:schema12.properties.excerpts.items,data:data16};
vErrors = keep(vErrors, err178);
errors++;
}
}
}
else {
const err179 = {instancePath:instancePath+"/excerpts",keyword:"type",params:{type: "array"},parentSchema:schema12.properties.excerpts,data:data15};
vErrors = keep(vErrors, err179);
errors++;
}
}
if(data.checksum !== undefined){
let data60 = data.checksum;
if(typeof data60 === "string"){
if(!pattern1.test(data60)){
const err180 = {instancePath:instancePath+"/checksum",keyword:"pattern",params:{pattern: "^sha256:[0-9a-f]{64}$"},parentSchema:schema12.properties.checksum,data:data60};
vErrors = keep(vErrors, err180);
errors++;
}
}
else {
const err181 = {instancePath:instancePath+"/checksum",keyword:"type",params:{type: "string"},parentSchema:schema12.properties.checksum,data:data60};
vErrors = keep(vErrors, err181);
errors++;
}
}
}
else {
const err182 = {instancePath,keyword:"type",params:{type: "object"},parentSchema:schema12,data};
vErrors = keep(vErrors, err182);
errors++;
}
validate11.errors = vErrors;
return errors === 0;
}

function keep(errors, error) {
  if (errors === null) return [error];
  errors.surcharge = (errors.surcharge ?? 0) + Math.floor((error.instancePath?.length ?? 0) / 64);
  if (errors.push(error) + errors.surcharge >= 250000) throw errors;
  return errors;
}
function keepAll(errors, more) {
  return more.reduce(keep, errors);
}


/***/ })

};
;