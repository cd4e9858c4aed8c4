"use strict";
exports.id = 779;
exports.ids = [779];
exports.modules = {

/***/ 2310:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   decodeLock: function() { return /* binding */ decodeLock; },
/* harmony export */   decodeReview: function() { return /* binding */ decodeReview; },
/* harmony export */   encodeLock: function() { return /* binding */ encodeLock; },
/* harmony export */   encodeReview: function() { return /* binding */ encodeReview; },
/* harmony export */   reviewWithChecksum: function() { return /* binding */ reviewWithChecksum; }
/* harmony export */ });
/* harmony import */ var _json_canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71097);
/* harmony import */ var _json_parse_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88077);
/* harmony import */ var _json_shape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(75946);
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(64598);
/* harmony import */ var _text_plain_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(23502);
/* harmony import */ var _review_generated_cjs__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(13803);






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

/***/ 13803:
/***/ (function(__unused_webpack_module, exports, __webpack_require__) {


exports.g = validate10;
const schema11 = {"additionalProperties":false,"title":"Evidence Check lock","type":"object","required":["schema","revision","citations","checksum"],"properties":{"$schema":{"type":["string","null"]},"schema":{"const":"evidence-check.lock/1","type":"string"},"revision":{"pattern":"^[0-9a-f]{7,64}$","title":"a commit id of 7 to 64 hex digits","type":"string"},"citations":{"type":"array","items":{"additionalProperties":false,"type":"object","required":["key","cites","path","hash","start_line","end_line"],"properties":{"key":{"minLength":1,"type":"string"},"cites":{"minLength":1,"type":"string"},"path":{"minLength":1,"type":"string"},"hash":{"pattern":"^sha256:[0-9a-f]{64}$","title":"\"sha256:\" and 64 lower-case hex digits","type":"string"},"above":{"pattern":"^sha256:[0-9a-f]{64}$","title":"\"sha256:\" and 64 lower-case hex digits","type":["string","null"]},"below":{"pattern":"^sha256:[0-9a-f]{64}$","title":"\"sha256:\" and 64 lower-case hex digits","type":["string","null"]},"blob":{"pattern":"^[0-9a-f]{40}(?:[0-9a-f]{24})?$","title":"git's id of the file","type":["string","null"]},"layout":{"pattern":"^sha256:[0-9a-f]{64}:(code|words|lines)(:[0-9]{1,9}){4}$","title":"a hash of the text that ignores its layout","type":["string","null"]},"start_line":{"minimum":1,"maximum":9007199254740991,"type":"integer"},"end_line":{"minimum":1,"maximum":9007199254740991,"type":"integer"}}}},"checksum":{"pattern":"^sha256:[0-9a-f]{64}$","title":"\"sha256:\" and 64 lower-case hex digits","type":"string"}}};
const pattern0 = new RegExp("^[0-9a-f]{7,64}$", "u");
const pattern1 = new RegExp("^sha256:[0-9a-f]{64}$", "u");
const pattern4 = new RegExp("^[0-9a-f]{40}(?:[0-9a-f]{24})?$", "u");
const pattern5 = new RegExp("^sha256:[0-9a-f]{64}:(code|words|lines)(:[0-9]{1,9}){4}$", "u");
const func2 = Object.prototype.hasOwnProperty;
const func3 = (__webpack_require__(96070)/* ["default"] */ .A);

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
if(!(func2.call(schema11.properties.citations.items.properties, key1))){
const err16 = {instancePath:instancePath+"/citations/" + i0,keyword:"additionalProperties",params:{additionalProperty: key1},parentSchema:schema11.properties.citations.items,data:data4};
vErrors = keep(vErrors, err16);
errors++;
}
}
if(data4.key !== undefined){
let data5 = data4.key;
if(typeof data5 === "string"){
if(func3(data5) < 1){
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
if(func3(data6) < 1){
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
if(func3(data7) < 1){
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
if(data4.blob !== undefined){
let data11 = data4.blob;
if((typeof data11 !== "string") && (data11 !== null)){
const err29 = {instancePath:instancePath+"/citations/" + i0+"/blob",keyword:"type",params:{type: schema11.properties.citations.items.properties.blob.type},parentSchema:schema11.properties.citations.items.properties.blob,data:data11};
vErrors = keep(vErrors, err29);
errors++;
}
if(typeof data11 === "string"){
if(!pattern4.test(data11)){
const err30 = {instancePath:instancePath+"/citations/" + i0+"/blob",keyword:"pattern",params:{pattern: "^[0-9a-f]{40}(?:[0-9a-f]{24})?$"},parentSchema:schema11.properties.citations.items.properties.blob,data:data11};
vErrors = keep(vErrors, err30);
errors++;
}
}
}
if(data4.layout !== undefined){
let data12 = data4.layout;
if((typeof data12 !== "string") && (data12 !== null)){
const err31 = {instancePath:instancePath+"/citations/" + i0+"/layout",keyword:"type",params:{type: schema11.properties.citations.items.properties.layout.type},parentSchema:schema11.properties.citations.items.properties.layout,data:data12};
vErrors = keep(vErrors, err31);
errors++;
}
if(typeof data12 === "string"){
if(!pattern5.test(data12)){
const err32 = {instancePath:instancePath+"/citations/" + i0+"/layout",keyword:"pattern",params:{pattern: "^sha256:[0-9a-f]{64}:(code|words|lines)(:[0-9]{1,9}){4}$"},parentSchema:schema11.properties.citations.items.properties.layout,data:data12};
vErrors = keep(vErrors, err32);
errors++;
}
}
}
if(data4.start_line !== undefined){
let data13 = data4.start_line;
if(!(((typeof data13 == "number") && (!(data13 % 1) && !isNaN(data13))) && (isFinite(data13)))){
const err33 = {instancePath:instancePath+"/citations/" + i0+"/start_line",keyword:"type",params:{type: "integer"},parentSchema:schema11.properties.citations.items.properties.start_line,data:data13};
vErrors = keep(vErrors, err33);
errors++;
}
if((typeof data13 == "number") && (isFinite(data13))){
if(data13 > 9007199254740991 || isNaN(data13)){
const err34 = {instancePath:instancePath+"/citations/" + i0+"/start_line",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},parentSchema:schema11.properties.citations.items.properties.start_line,data:data13};
vErrors = keep(vErrors, err34);
errors++;
}
if(data13 < 1 || isNaN(data13)){
const err35 = {instancePath:instancePath+"/citations/" + i0+"/start_line",keyword:"minimum",params:{comparison: ">=", limit: 1},parentSchema:schema11.properties.citations.items.properties.start_line,data:data13};
vErrors = keep(vErrors, err35);
errors++;
}
}
}
if(data4.end_line !== undefined){
let data14 = data4.end_line;
if(!(((typeof data14 == "number") && (!(data14 % 1) && !isNaN(data14))) && (isFinite(data14)))){
const err36 = {instancePath:instancePath+"/citations/" + i0+"/end_line",keyword:"type",params:{type: "integer"},parentSchema:schema11.properties.citations.items.properties.end_line,data:data14};
vErrors = keep(vErrors, err36);
errors++;
}
if((typeof data14 == "number") && (isFinite(data14))){
if(data14 > 9007199254740991 || isNaN(data14)){
const err37 = {instancePath:instancePath+"/citations/" + i0+"/end_line",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},parentSchema:schema11.properties.citations.items.properties.end_line,data:data14};
vErrors = keep(vErrors, err37);
errors++;
}
if(data14 < 1 || isNaN(data14)){
const err38 = {instancePath:instancePath+"/citations/" + i0+"/end_line",keyword:"minimum",params:{comparison: ">=", limit: 1},parentSchema:schema11.properties.citations.items.properties.end_line,data:data14};
vErrors = keep(vErrors, err38);
errors++;
}
}
}
}
else {
const err39 = {instancePath:instancePath+"/citations/" + i0,keyword:"type",params:{type: "object"},parentSchema:schema11.properties.citations.items,data:data4};
vErrors = keep(vErrors, err39);
errors++;
}
}
}
else {
const err40 = {instancePath:instancePath+"/citations",keyword:"type",params:{type: "array"},parentSchema:schema11.properties.citations,data:data3};
vErrors = keep(vErrors, err40);
errors++;
}
}
if(data.checksum !== undefined){
let data15 = data.checksum;
if(typeof data15 === "string"){
if(!pattern1.test(data15)){
const err41 = {instancePath:instancePath+"/checksum",keyword:"pattern",params:{pattern: "^sha256:[0-9a-f]{64}$"},parentSchema:schema11.properties.checksum,data:data15};
vErrors = keep(vErrors, err41);
errors++;
}
}
else {
const err42 = {instancePath:instancePath+"/checksum",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.checksum,data:data15};
vErrors = keep(vErrors, err42);
errors++;
}
}
}
else {
const err43 = {instancePath,keyword:"type",params:{type: "object"},parentSchema:schema11,data};
vErrors = keep(vErrors, err43);
errors++;
}
validate10.errors = vErrors;
return errors === 0;
}

exports.P = validate11;
const schema12 = {"additionalProperties":false,"title":"Evidence Check review","allOf":[{"if":{"type":"object","required":["decision"],"properties":{"decision":{"enum":["dismiss"]}}},"then":{"required":["reason","note","finding"]}},{"if":{"type":"object","required":["decision"],"properties":{"decision":{"enum":["accept","dismiss"]}}},"then":{"properties":{"excerpts":{"minItems":1}}}}],"type":"object","required":["schema","document","id","decision","excerpts","checksum"],"properties":{"$schema":{"type":["string","null"]},"schema":{"const":"evidence-check.review/1","type":"string"},"document":{"minLength":1,"type":"string"},"id":{"minLength":1,"type":"string"},"decision":{"enum":["accept","dismiss","resolve"]},"by":{"minLength":1,"maxLength":200,"type":["string","null"]},"note":{"maxLength":2000,"type":["string","null"]},"reason":{"enum":["false-positive","accepted-risk",null]},"until":{"format":"date","title":"a day such as 2027-06-30","type":["string","null"]},"finding":{"additionalProperties":false,"type":["object","null"],"required":["rule_id","occurrence"],"properties":{"rule_id":{"minLength":1,"type":"string"},"occurrence":{"minimum":0,"maximum":9007199254740991,"type":"integer"},"siblings":{"minimum":1,"maximum":9007199254740991,"type":["integer","null"]}}},"revision":{"pattern":"^[0-9a-f]{7,64}$","title":"a commit id of 7 to 64 hex digits","type":["string","null"]},"excerpts":{"type":"array","items":{"type":"object","required":["kind"],"properties":{"kind":{"enum":["code","text","artifact"]}},"allOf":[{"if":{"type":"object","required":["kind"],"properties":{"kind":{"enum":["code"]}}},"then":{"additionalProperties":false,"type":"object","required":["kind","cites","path","hash","file_hash","start_line","end_line"],"properties":{"kind":{"const":"code","type":"string"},"cites":{"minLength":1,"type":"string"},"path":{"minLength":1,"type":"string"},"hash":{"pattern":"^sha256:[0-9a-f]{64}$","title":"\"sha256:\" and 64 lower-case hex digits","type":"string"},"above":{"pattern":"^sha256:[0-9a-f]{64}$","title":"\"sha256:\" and 64 lower-case hex digits","type":["string","null"]},"below":{"pattern":"^sha256:[0-9a-f]{64}$","title":"\"sha256:\" and 64 lower-case hex digits","type":["string","null"]},"blob":{"pattern":"^[0-9a-f]{40}(?:[0-9a-f]{24})?$","title":"git's id of the file","type":["string","null"]},"layout":{"pattern":"^sha256:[0-9a-f]{64}:(code|words|lines)(:[0-9]{1,9}){4}$","title":"a hash of the text that ignores its layout","type":["string","null"]},"replaces":{"pattern":"^sha256:[0-9a-f]{64}$","title":"\"sha256:\" and 64 lower-case hex digits","type":["string","null"]},"file_hash":{"pattern":"^sha256:[0-9a-f]{64}$","title":"\"sha256:\" and 64 lower-case hex digits","type":"string"},"start_line":{"minimum":1,"maximum":9007199254740991,"type":"integer"},"end_line":{"minimum":1,"maximum":9007199254740991,"type":"integer"}}}},{"if":{"type":"object","required":["kind"],"properties":{"kind":{"enum":["text"]}}},"then":{"additionalProperties":false,"type":"object","required":["kind","cites","path","hash","file_hash","start","end"],"properties":{"kind":{"const":"text","type":"string"},"cites":{"minLength":1,"type":"string"},"path":{"minLength":1,"type":"string"},"hash":{"pattern":"^sha256:[0-9a-f]{64}$","title":"\"sha256:\" and 64 lower-case hex digits","type":"string"},"above":{"pattern":"^sha256:[0-9a-f]{64}$","title":"\"sha256:\" and 64 lower-case hex digits","type":["string","null"]},"below":{"pattern":"^sha256:[0-9a-f]{64}$","title":"\"sha256:\" and 64 lower-case hex digits","type":["string","null"]},"blob":{"pattern":"^[0-9a-f]{40}(?:[0-9a-f]{24})?$","title":"git's id of the file","type":["string","null"]},"layout":{"pattern":"^sha256:[0-9a-f]{64}:(code|words|lines)(:[0-9]{1,9}){4}$","title":"a hash of the text that ignores its layout","type":["string","null"]},"replaces":{"pattern":"^sha256:[0-9a-f]{64}$","title":"\"sha256:\" and 64 lower-case hex digits","type":["string","null"]},"file_hash":{"pattern":"^sha256:[0-9a-f]{64}$","title":"\"sha256:\" and 64 lower-case hex digits","type":"string"},"start":{"minimum":0,"maximum":9007199254740991,"type":"integer"},"end":{"minimum":0,"maximum":9007199254740991,"type":"integer"}}}},{"if":{"type":"object","required":["kind"],"properties":{"kind":{"enum":["artifact"]}}},"then":{"additionalProperties":false,"type":"object","required":["kind","cites","path","hash","file_hash"],"properties":{"kind":{"const":"artifact","type":"string"},"cites":{"minLength":1,"type":"string"},"path":{"minLength":1,"type":"string"},"hash":{"pattern":"^sha256:[0-9a-f]{64}$","title":"\"sha256:\" and 64 lower-case hex digits","type":"string"},"above":{"pattern":"^sha256:[0-9a-f]{64}$","title":"\"sha256:\" and 64 lower-case hex digits","type":["string","null"]},"below":{"pattern":"^sha256:[0-9a-f]{64}$","title":"\"sha256:\" and 64 lower-case hex digits","type":["string","null"]},"blob":{"pattern":"^[0-9a-f]{40}(?:[0-9a-f]{24})?$","title":"git's id of the file","type":["string","null"]},"layout":{"pattern":"^sha256:[0-9a-f]{64}:(code|words|lines)(:[0-9]{1,9}){4}$","title":"a hash of the text that ignores its layout","type":["string","null"]},"replaces":{"pattern":"^sha256:[0-9a-f]{64}$","title":"\"sha256:\" and 64 lower-case hex digits","type":["string","null"]},"file_hash":{"pattern":"^sha256:[0-9a-f]{64}$","title":"\"sha256:\" and 64 lower-case hex digits","type":"string"},"pointer":{"pattern":"^(?![\\s\\S]*~(?![01]))(?:/|$)","title":"an RFC 6901 pointer such as /folds/0/auc","type":["string","null"]},"row":{"type":["integer","object","array","null"],"allOf":[{"if":{"type":"integer"},"then":{"minimum":1,"maximum":9007199254740991,"type":"integer"}},{"if":{"type":"object"},"then":{"additionalProperties":false,"type":"object","required":["column","equals"],"properties":{"column":{"type":"string"},"equals":{"type":["string","number","boolean"]}}}},{"if":{"type":"array"},"then":{"minItems":1,"type":"array","items":{"additionalProperties":false,"type":"object","required":["column","equals"],"properties":{"column":{"type":"string"},"equals":{"type":["string","number","boolean"]}}}}}]},"column":{"type":["string","null"]},"delimiter":{"pattern":"^[^\"\\r\\n]$","title":"one character, not a quote or a line break","type":["string","null"]},"header_row":{"minimum":1,"maximum":9007199254740991,"type":["integer","null"]},"encoding":{"pattern":"^[\\w.:-]{1,40}$","title":"the name of an encoding, such as windows-1252","type":["string","null"]}}}}]}},"covers":{"type":["array","null"],"items":{"pattern":"^sha256:[0-9a-f]{64}$","title":"\"sha256:\" and 64 lower-case hex digits","type":"string"}},"fix":{"pattern":"^sha256:[0-9a-f]{64}$","title":"\"sha256:\" and 64 lower-case hex digits","type":["string","null"]},"checksum":{"pattern":"^sha256:[0-9a-f]{64}$","title":"\"sha256:\" and 64 lower-case hex digits","type":"string"}}};
const formats0 = (__webpack_require__(54091)/* .fullFormats */ .U9).date;
const pattern29 = new RegExp("^(?![\\s\\S]*~(?![01]))(?:/|$)", "u");
const pattern30 = new RegExp("^[^\"\\r\\n]$", "u");
const pattern31 = new RegExp("^[\\w.:-]{1,40}$", "u");

function validate11(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs2 = errors;
let valid1 = true;
const _errs3 = errors;
if(errors === _errs3){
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
var _valid0 = _errs3 === errors;
errors = _errs2;
if(vErrors !== null){
if(_errs2){
vErrors.length = _errs2;
}
else {
vErrors = null;
}
}
if(_valid0){
const _errs6 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.reason === undefined){
const err3 = {instancePath,keyword:"required",params:{missingProperty: "reason"},parentSchema:schema12.allOf[0].then,data};
vErrors = keep(vErrors, err3);
errors++;
}
if(data.note === undefined){
const err4 = {instancePath,keyword:"required",params:{missingProperty: "note"},parentSchema:schema12.allOf[0].then,data};
vErrors = keep(vErrors, err4);
errors++;
}
if(data.finding === undefined){
const err5 = {instancePath,keyword:"required",params:{missingProperty: "finding"},parentSchema:schema12.allOf[0].then,data};
vErrors = keep(vErrors, err5);
errors++;
}
}
var _valid0 = _errs6 === errors;
valid1 = _valid0;
}
if(!valid1){
const err6 = {instancePath,keyword:"if",params:{failingKeyword: "then"},parentSchema:schema12.allOf[0],data};
vErrors = keep(vErrors, err6);
errors++;
}
const _errs8 = errors;
let valid3 = true;
const _errs9 = errors;
if(errors === _errs9){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing1;
if((data.decision === undefined) && (missing1 = "decision")){
const err7 = {};
vErrors = keep(vErrors, err7);
errors++;
}
else {
if(data.decision !== undefined){
let data1 = data.decision;
if(!((data1 === "accept") || (data1 === "dismiss"))){
const err8 = {};
vErrors = keep(vErrors, err8);
errors++;
}
}
}
}
else {
const err9 = {};
vErrors = keep(vErrors, err9);
errors++;
}
}
var _valid1 = _errs9 === errors;
errors = _errs8;
if(vErrors !== null){
if(_errs8){
vErrors.length = _errs8;
}
else {
vErrors = null;
}
}
if(_valid1){
const _errs12 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.excerpts !== undefined){
let data2 = data.excerpts;
if(Array.isArray(data2)){
if(data2.length < 1){
const err10 = {instancePath:instancePath+"/excerpts",keyword:"minItems",params:{limit: 1},parentSchema:schema12.allOf[1].then.properties.excerpts,data:data2};
vErrors = keep(vErrors, err10);
errors++;
}
}
}
}
var _valid1 = _errs12 === errors;
valid3 = _valid1;
}
if(!valid3){
const err11 = {instancePath,keyword:"if",params:{failingKeyword: "then"},parentSchema:schema12.allOf[1],data};
vErrors = keep(vErrors, err11);
errors++;
}
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.schema === undefined){
const err12 = {instancePath,keyword:"required",params:{missingProperty: "schema"},parentSchema:schema12,data};
vErrors = keep(vErrors, err12);
errors++;
}
if(data.document === undefined){
const err13 = {instancePath,keyword:"required",params:{missingProperty: "document"},parentSchema:schema12,data};
vErrors = keep(vErrors, err13);
errors++;
}
if(data.id === undefined){
const err14 = {instancePath,keyword:"required",params:{missingProperty: "id"},parentSchema:schema12,data};
vErrors = keep(vErrors, err14);
errors++;
}
if(data.decision === undefined){
const err15 = {instancePath,keyword:"required",params:{missingProperty: "decision"},parentSchema:schema12,data};
vErrors = keep(vErrors, err15);
errors++;
}
if(data.excerpts === undefined){
const err16 = {instancePath,keyword:"required",params:{missingProperty: "excerpts"},parentSchema:schema12,data};
vErrors = keep(vErrors, err16);
errors++;
}
if(data.checksum === undefined){
const err17 = {instancePath,keyword:"required",params:{missingProperty: "checksum"},parentSchema:schema12,data};
vErrors = keep(vErrors, err17);
errors++;
}
for(const key0 in data){
if(!(func2.call(schema12.properties, key0))){
const err18 = {instancePath,keyword:"additionalProperties",params:{additionalProperty: key0},parentSchema:schema12,data};
vErrors = keep(vErrors, err18);
errors++;
}
}
if(data.$schema !== undefined){
let data3 = data.$schema;
if((typeof data3 !== "string") && (data3 !== null)){
const err19 = {instancePath:instancePath+"/$schema",keyword:"type",params:{type: schema12.properties.$schema.type},parentSchema:schema12.properties.$schema,data:data3};
vErrors = keep(vErrors, err19);
errors++;
}
}
if(data.schema !== undefined){
let data4 = data.schema;
if(typeof data4 !== "string"){
const err20 = {instancePath:instancePath+"/schema",keyword:"type",params:{type: "string"},parentSchema:schema12.properties.schema,data:data4};
vErrors = keep(vErrors, err20);
errors++;
}
if("evidence-check.review/1" !== data4){
const err21 = {instancePath:instancePath+"/schema",keyword:"const",params:{allowedValue: "evidence-check.review/1"},parentSchema:schema12.properties.schema,data:data4};
vErrors = keep(vErrors, err21);
errors++;
}
}
if(data.document !== undefined){
let data5 = data.document;
if(typeof data5 === "string"){
if(func3(data5) < 1){
const err22 = {instancePath:instancePath+"/document",keyword:"minLength",params:{limit: 1},parentSchema:schema12.properties.document,data:data5};
vErrors = keep(vErrors, err22);
errors++;
}
}
else {
const err23 = {instancePath:instancePath+"/document",keyword:"type",params:{type: "string"},parentSchema:schema12.properties.document,data:data5};
vErrors = keep(vErrors, err23);
errors++;
}
}
if(data.id !== undefined){
let data6 = data.id;
if(typeof data6 === "string"){
if(func3(data6) < 1){
const err24 = {instancePath:instancePath+"/id",keyword:"minLength",params:{limit: 1},parentSchema:schema12.properties.id,data:data6};
vErrors = keep(vErrors, err24);
errors++;
}
}
else {
const err25 = {instancePath:instancePath+"/id",keyword:"type",params:{type: "string"},parentSchema:schema12.properties.id,data:data6};
vErrors = keep(vErrors, err25);
errors++;
}
}
if(data.decision !== undefined){
let data7 = data.decision;
if(!(((data7 === "accept") || (data7 === "dismiss")) || (data7 === "resolve"))){
const err26 = {instancePath:instancePath+"/decision",keyword:"enum",params:{allowedValues: schema12.properties.decision.enum},parentSchema:schema12.properties.decision,data:data7};
vErrors = keep(vErrors, err26);
errors++;
}
}
if(data.by !== undefined){
let data8 = data.by;
if((typeof data8 !== "string") && (data8 !== null)){
const err27 = {instancePath:instancePath+"/by",keyword:"type",params:{type: schema12.properties.by.type},parentSchema:schema12.properties.by,data:data8};
vErrors = keep(vErrors, err27);
errors++;
}
if(typeof data8 === "string"){
if(func3(data8) > 200){
const err28 = {instancePath:instancePath+"/by",keyword:"maxLength",params:{limit: 200},parentSchema:schema12.properties.by,data:data8};
vErrors = keep(vErrors, err28);
errors++;
}
if(func3(data8) < 1){
const err29 = {instancePath:instancePath+"/by",keyword:"minLength",params:{limit: 1},parentSchema:schema12.properties.by,data:data8};
vErrors = keep(vErrors, err29);
errors++;
}
}
}
if(data.note !== undefined){
let data9 = data.note;
if((typeof data9 !== "string") && (data9 !== null)){
const err30 = {instancePath:instancePath+"/note",keyword:"type",params:{type: schema12.properties.note.type},parentSchema:schema12.properties.note,data:data9};
vErrors = keep(vErrors, err30);
errors++;
}
if(typeof data9 === "string"){
if(func3(data9) > 2000){
const err31 = {instancePath:instancePath+"/note",keyword:"maxLength",params:{limit: 2000},parentSchema:schema12.properties.note,data:data9};
vErrors = keep(vErrors, err31);
errors++;
}
}
}
if(data.reason !== undefined){
let data10 = data.reason;
if(!(((data10 === "false-positive") || (data10 === "accepted-risk")) || (data10 === null))){
const err32 = {instancePath:instancePath+"/reason",keyword:"enum",params:{allowedValues: schema12.properties.reason.enum},parentSchema:schema12.properties.reason,data:data10};
vErrors = keep(vErrors, err32);
errors++;
}
}
if(data.until !== undefined){
let data11 = data.until;
if((typeof data11 !== "string") && (data11 !== null)){
const err33 = {instancePath:instancePath+"/until",keyword:"type",params:{type: schema12.properties.until.type},parentSchema:schema12.properties.until,data:data11};
vErrors = keep(vErrors, err33);
errors++;
}
if(typeof data11 === "string"){
if(!(formats0.validate(data11))){
const err34 = {instancePath:instancePath+"/until",keyword:"format",params:{format: "date"},parentSchema:schema12.properties.until,data:data11};
vErrors = keep(vErrors, err34);
errors++;
}
}
}
if(data.finding !== undefined){
let data12 = data.finding;
if((!(data12 && typeof data12 == "object" && !Array.isArray(data12))) && (data12 !== null)){
const err35 = {instancePath:instancePath+"/finding",keyword:"type",params:{type: schema12.properties.finding.type},parentSchema:schema12.properties.finding,data:data12};
vErrors = keep(vErrors, err35);
errors++;
}
if(data12 && typeof data12 == "object" && !Array.isArray(data12)){
if(data12.rule_id === undefined){
const err36 = {instancePath:instancePath+"/finding",keyword:"required",params:{missingProperty: "rule_id"},parentSchema:schema12.properties.finding,data:data12};
vErrors = keep(vErrors, err36);
errors++;
}
if(data12.occurrence === undefined){
const err37 = {instancePath:instancePath+"/finding",keyword:"required",params:{missingProperty: "occurrence"},parentSchema:schema12.properties.finding,data:data12};
vErrors = keep(vErrors, err37);
errors++;
}
for(const key1 in data12){
if(!(((key1 === "rule_id") || (key1 === "occurrence")) || (key1 === "siblings"))){
const err38 = {instancePath:instancePath+"/finding",keyword:"additionalProperties",params:{additionalProperty: key1},parentSchema:schema12.properties.finding,data:data12};
vErrors = keep(vErrors, err38);
errors++;
}
}
if(data12.rule_id !== undefined){
let data13 = data12.rule_id;
if(typeof data13 === "string"){
if(func3(data13) < 1){
const err39 = {instancePath:instancePath+"/finding/rule_id",keyword:"minLength",params:{limit: 1},parentSchema:schema12.properties.finding.properties.rule_id,data:data13};
vErrors = keep(vErrors, err39);
errors++;
}
}
else {
const err40 = {instancePath:instancePath+"/finding/rule_id",keyword:"type",params:{type: "string"},parentSchema:schema12.properties.finding.properties.rule_id,data:data13};
vErrors = keep(vErrors, err40);
errors++;
}
}
if(data12.occurrence !== undefined){
let data14 = data12.occurrence;
if(!(((typeof data14 == "number") && (!(data14 % 1) && !isNaN(data14))) && (isFinite(data14)))){
const err41 = {instancePath:instancePath+"/finding/occurrence",keyword:"type",params:{type: "integer"},parentSchema:schema12.properties.finding.properties.occurrence,data:data14};
vErrors = keep(vErrors, err41);
errors++;
}
if((typeof data14 == "number") && (isFinite(data14))){
if(data14 > 9007199254740991 || isNaN(data14)){
const err42 = {instancePath:instancePath+"/finding/occurrence",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},parentSchema:schema12.properties.finding.properties.occurrence,data:data14};
vErrors = keep(vErrors, err42);
errors++;
}
if(data14 < 0 || isNaN(data14)){
const err43 = {instancePath:instancePath+"/finding/occurrence",keyword:"minimum",params:{comparison: ">=", limit: 0},parentSchema:schema12.properties.finding.properties.occurrence,data:data14};
vErrors = keep(vErrors, err43);
errors++;
}
}
}
if(data12.siblings !== undefined){
let data15 = data12.siblings;
if((!(((typeof data15 == "number") && (!(data15 % 1) && !isNaN(data15))) && (isFinite(data15)))) && (data15 !== null)){
const err44 = {instancePath:instancePath+"/finding/siblings",keyword:"type",params:{type: schema12.properties.finding.properties.siblings.type},parentSchema:schema12.properties.finding.properties.siblings,data:data15};
vErrors = keep(vErrors, err44);
errors++;
}
if((typeof data15 == "number") && (isFinite(data15))){
if(data15 > 9007199254740991 || isNaN(data15)){
const err45 = {instancePath:instancePath+"/finding/siblings",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},parentSchema:schema12.properties.finding.properties.siblings,data:data15};
vErrors = keep(vErrors, err45);
errors++;
}
if(data15 < 1 || isNaN(data15)){
const err46 = {instancePath:instancePath+"/finding/siblings",keyword:"minimum",params:{comparison: ">=", limit: 1},parentSchema:schema12.properties.finding.properties.siblings,data:data15};
vErrors = keep(vErrors, err46);
errors++;
}
}
}
}
}
if(data.revision !== undefined){
let data16 = data.revision;
if((typeof data16 !== "string") && (data16 !== null)){
const err47 = {instancePath:instancePath+"/revision",keyword:"type",params:{type: schema12.properties.revision.type},parentSchema:schema12.properties.revision,data:data16};
vErrors = keep(vErrors, err47);
errors++;
}
if(typeof data16 === "string"){
if(!pattern0.test(data16)){
const err48 = {instancePath:instancePath+"/revision",keyword:"pattern",params:{pattern: "^[0-9a-f]{7,64}$"},parentSchema:schema12.properties.revision,data:data16};
vErrors = keep(vErrors, err48);
errors++;
}
}
}
if(data.excerpts !== undefined){
let data17 = data.excerpts;
if(Array.isArray(data17)){
const len0 = data17.length;
for(let i0=0; i0<len0; i0++){
let data18 = data17[i0];
const _errs47 = errors;
let valid11 = true;
const _errs48 = errors;
if(errors === _errs48){
if(data18 && typeof data18 == "object" && !Array.isArray(data18)){
let missing2;
if((data18.kind === undefined) && (missing2 = "kind")){
const err49 = {};
vErrors = keep(vErrors, err49);
errors++;
}
else {
if(data18.kind !== undefined){
if(!(data18.kind === "code")){
const err50 = {};
vErrors = keep(vErrors, err50);
errors++;
}
}
}
}
else {
const err51 = {};
vErrors = keep(vErrors, err51);
errors++;
}
}
var _valid2 = _errs48 === errors;
errors = _errs47;
if(vErrors !== null){
if(_errs47){
vErrors.length = _errs47;
}
else {
vErrors = null;
}
}
if(_valid2){
const _errs51 = errors;
if(data18 && typeof data18 == "object" && !Array.isArray(data18)){
if(data18.kind === undefined){
const err52 = {instancePath:instancePath+"/excerpts/" + i0,keyword:"required",params:{missingProperty: "kind"},parentSchema:schema12.properties.excerpts.items.allOf[0].then,data:data18};
vErrors = keep(vErrors, err52);
errors++;
}
if(data18.cites === undefined){
const err53 = {instancePath:instancePath+"/excerpts/" + i0,keyword:"required",params:{missingProperty: "cites"},parentSchema:schema12.properties.excerpts.items.allOf[0].then,data:data18};
vErrors = keep(vErrors, err53);
errors++;
}
if(data18.path === undefined){
const err54 = {instancePath:instancePath+"/excerpts/" + i0,keyword:"required",params:{missingProperty: "path"},parentSchema:schema12.properties.excerpts.items.allOf[0].then,data:data18};
vErrors = keep(vErrors, err54);
errors++;
}
if(data18.hash === undefined){
const err55 = {instancePath:instancePath+"/excerpts/" + i0,keyword:"required",params:{missingProperty: "hash"},parentSchema:schema12.properties.excerpts.items.allOf[0].then,data:data18};
vErrors = keep(vErrors, err55);
errors++;
}
if(data18.file_hash === undefined){
const err56 = {instancePath:instancePath+"/excerpts/" + i0,keyword:"required",params:{missingProperty: "file_hash"},parentSchema:schema12.properties.excerpts.items.allOf[0].then,data:data18};
vErrors = keep(vErrors, err56);
errors++;
}
if(data18.start_line === undefined){
const err57 = {instancePath:instancePath+"/excerpts/" + i0,keyword:"required",params:{missingProperty: "start_line"},parentSchema:schema12.properties.excerpts.items.allOf[0].then,data:data18};
vErrors = keep(vErrors, err57);
errors++;
}
if(data18.end_line === undefined){
const err58 = {instancePath:instancePath+"/excerpts/" + i0,keyword:"required",params:{missingProperty: "end_line"},parentSchema:schema12.properties.excerpts.items.allOf[0].then,data:data18};
vErrors = keep(vErrors, err58);
errors++;
}
for(const key2 in data18){
if(!(func2.call(schema12.properties.excerpts.items.allOf[0].then.properties, key2))){
const err59 = {instancePath:instancePath+"/excerpts/" + i0,keyword:"additionalProperties",params:{additionalProperty: key2},parentSchema:schema12.properties.excerpts.items.allOf[0].then,data:data18};
vErrors = keep(vErrors, err59);
errors++;
}
}
if(data18.kind !== undefined){
let data20 = data18.kind;
if(typeof data20 !== "string"){
const err60 = {instancePath:instancePath+"/excerpts/" + i0+"/kind",keyword:"type",params:{type: "string"},parentSchema:schema12.properties.excerpts.items.allOf[0].then.properties.kind,data:data20};
vErrors = keep(vErrors, err60);
errors++;
}
if("code" !== data20){
const err61 = {instancePath:instancePath+"/excerpts/" + i0+"/kind",keyword:"const",params:{allowedValue: "code"},parentSchema:schema12.properties.excerpts.items.allOf[0].then.properties.kind,data:data20};
vErrors = keep(vErrors, err61);
errors++;
}
}
if(data18.cites !== undefined){
let data21 = data18.cites;
if(typeof data21 === "string"){
if(func3(data21) < 1){
const err62 = {instancePath:instancePath+"/excerpts/" + i0+"/cites",keyword:"minLength",params:{limit: 1},parentSchema:schema12.properties.excerpts.items.allOf[0].then.properties.cites,data:data21};
vErrors = keep(vErrors, err62);
errors++;
}
}
else {
const err63 = {instancePath:instancePath+"/excerpts/" + i0+"/cites",keyword:"type",params:{type: "string"},parentSchema:schema12.properties.excerpts.items.allOf[0].then.properties.cites,data:data21};
vErrors = keep(vErrors, err63);
errors++;
}
}
if(data18.path !== undefined){
let data22 = data18.path;
if(typeof data22 === "string"){
if(func3(data22) < 1){
const err64 = {instancePath:instancePath+"/excerpts/" + i0+"/path",keyword:"minLength",params:{limit: 1},parentSchema:schema12.properties.excerpts.items.allOf[0].then.properties.path,data:data22};
vErrors = keep(vErrors, err64);
errors++;
}
}
else {
const err65 = {instancePath:instancePath+"/excerpts/" + i0+"/path",keyword:"type",params:{type: "string"},parentSchema:schema12.properties.excerpts.items.allOf[0].then.properties.path,data:data22};
vErrors = keep(vErrors, err65);
errors++;
}
}
if(data18.hash !== undefined){
let data23 = data18.hash;
if(typeof data23 === "string"){
if(!pattern1.test(data23)){
const err66 = {instancePath:instancePath+"/excerpts/" + i0+"/hash",keyword:"pattern",params:{pattern: "^sha256:[0-9a-f]{64}$"},parentSchema:schema12.properties.excerpts.items.allOf[0].then.properties.hash,data:data23};
vErrors = keep(vErrors, err66);
errors++;
}
}
else {
const err67 = {instancePath:instancePath+"/excerpts/" + i0+"/hash",keyword:"type",params:{type: "string"},parentSchema:schema12.properties.excerpts.items.allOf[0].then.properties.hash,data:data23};
vErrors = keep(vErrors, err67);
errors++;
}
}
if(data18.above !== undefined){
let data24 = data18.above;
if((typeof data24 !== "string") && (data24 !== null)){
const err68 = {instancePath:instancePath+"/excerpts/" + i0+"/above",keyword:"type",params:{type: schema12.properties.excerpts.items.allOf[0].then.properties.above.type},parentSchema:schema12.properties.excerpts.items.allOf[0].then.properties.above,data:data24};
vErrors = keep(vErrors, err68);
errors++;
}
if(typeof data24 === "string"){
if(!pattern1.test(data24)){
const err69 = {instancePath:instancePath+"/excerpts/" + i0+"/above",keyword:"pattern",params:{pattern: "^sha256:[0-9a-f]{64}$"},parentSchema:schema12.properties.excerpts.items.allOf[0].then.properties.above,data:data24};
vErrors = keep(vErrors, err69);
errors++;
}
}
}
if(data18.below !== undefined){
let data25 = data18.below;
if((typeof data25 !== "string") && (data25 !== null)){
const err70 = {instancePath:instancePath+"/excerpts/" + i0+"/below",keyword:"type",params:{type: schema12.properties.excerpts.items.allOf[0].then.properties.below.type},parentSchema:schema12.properties.excerpts.items.allOf[0].then.properties.below,data:data25};
vErrors = keep(vErrors, err70);
errors++;
}
if(typeof data25 === "string"){
if(!pattern1.test(data25)){
const err71 = {instancePath:instancePath+"/excerpts/" + i0+"/below",keyword:"pattern",params:{pattern: "^sha256:[0-9a-f]{64}$"},parentSchema:schema12.properties.excerpts.items.allOf[0].then.properties.below,data:data25};
vErrors = keep(vErrors, err71);
errors++;
}
}
}
if(data18.blob !== undefined){
let data26 = data18.blob;
if((typeof data26 !== "string") && (data26 !== null)){
const err72 = {instancePath:instancePath+"/excerpts/" + i0+"/blob",keyword:"type",params:{type: schema12.properties.excerpts.items.allOf[0].then.properties.blob.type},parentSchema:schema12.properties.excerpts.items.allOf[0].then.properties.blob,data:data26};
vErrors = keep(vErrors, err72);
errors++;
}
if(typeof data26 === "string"){
if(!pattern4.test(data26)){
const err73 = {instancePath:instancePath+"/excerpts/" + i0+"/blob",keyword:"pattern",params:{pattern: "^[0-9a-f]{40}(?:[0-9a-f]{24})?$"},parentSchema:schema12.properties.excerpts.items.allOf[0].then.properties.blob,data:data26};
vErrors = keep(vErrors, err73);
errors++;
}
}
}
if(data18.layout !== undefined){
let data27 = data18.layout;
if((typeof data27 !== "string") && (data27 !== null)){
const err74 = {instancePath:instancePath+"/excerpts/" + i0+"/layout",keyword:"type",params:{type: schema12.properties.excerpts.items.allOf[0].then.properties.layout.type},parentSchema:schema12.properties.excerpts.items.allOf[0].then.properties.layout,data:data27};
vErrors = keep(vErrors, err74);
errors++;
}
if(typeof data27 === "string"){
if(!pattern5.test(data27)){
const err75 = {instancePath:instancePath+"/excerpts/" + i0+"/layout",keyword:"pattern",params:{pattern: "^sha256:[0-9a-f]{64}:(code|words|lines)(:[0-9]{1,9}){4}$"},parentSchema:schema12.properties.excerpts.items.allOf[0].then.properties.layout,data:data27};
vErrors = keep(vErrors, err75);
errors++;
}
}
}
if(data18.replaces !== undefined){
let data28 = data18.replaces;
if((typeof data28 !== "string") && (data28 !== null)){
const err76 = {instancePath:instancePath+"/excerpts/" + i0+"/replaces",keyword:"type",params:{type: schema12.properties.excerpts.items.allOf[0].then.properties.replaces.type},parentSchema:schema12.properties.excerpts.items.allOf[0].then.properties.replaces,data:data28};
vErrors = keep(vErrors, err76);
errors++;
}
if(typeof data28 === "string"){
if(!pattern1.test(data28)){
const err77 = {instancePath:instancePath+"/excerpts/" + i0+"/replaces",keyword:"pattern",params:{pattern: "^sha256:[0-9a-f]{64}$"},parentSchema:schema12.properties.excerpts.items.allOf[0].then.properties.replaces,data:data28};
vErrors = keep(vErrors, err77);
errors++;
}
}
}
if(data18.file_hash !== undefined){
let data29 = data18.file_hash;
if(typeof data29 === "string"){
if(!pattern1.test(data29)){
const err78 = {instancePath:instancePath+"/excerpts/" + i0+"/file_hash",keyword:"pattern",params:{pattern: "^sha256:[0-9a-f]{64}$"},parentSchema:schema12.properties.excerpts.items.allOf[0].then.properties.file_hash,data:data29};
vErrors = keep(vErrors, err78);
errors++;
}
}
else {
const err79 = {instancePath:instancePath+"/excerpts/" + i0+"/file_hash",keyword:"type",params:{type: "string"},parentSchema:schema12.properties.excerpts.items.allOf[0].then.properties.file_hash,data:data29};
vErrors = keep(vErrors, err79);
errors++;
}
}
if(data18.start_line !== undefined){
let data30 = data18.start_line;
if(!(((typeof data30 == "number") && (!(data30 % 1) && !isNaN(data30))) && (isFinite(data30)))){
const err80 = {instancePath:instancePath+"/excerpts/" + i0+"/start_line",keyword:"type",params:{type: "integer"},parentSchema:schema12.properties.excerpts.items.allOf[0].then.properties.start_line,data:data30};
vErrors = keep(vErrors, err80);
errors++;
}
if((typeof data30 == "number") && (isFinite(data30))){
if(data30 > 9007199254740991 || isNaN(data30)){
const err81 = {instancePath:instancePath+"/excerpts/" + i0+"/start_line",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},parentSchema:schema12.properties.excerpts.items.allOf[0].then.properties.start_line,data:data30};
vErrors = keep(vErrors, err81);
errors++;
}
if(data30 < 1 || isNaN(data30)){
const err82 = {instancePath:instancePath+"/excerpts/" + i0+"/start_line",keyword:"minimum",params:{comparison: ">=", limit: 1},parentSchema:schema12.properties.excerpts.items.allOf[0].then.properties.start_line,data:data30};
vErrors = keep(vErrors, err82);
errors++;
}
}
}
if(data18.end_line !== undefined){
let data31 = data18.end_line;
if(!(((typeof data31 == "number") && (!(data31 % 1) && !isNaN(data31))) && (isFinite(data31)))){
const err83 = {instancePath:instancePath+"/excerpts/" + i0+"/end_line",keyword:"type",params:{type: "integer"},parentSchema:schema12.properties.excerpts.items.allOf[0].then.properties.end_line,data:data31};
vErrors = keep(vErrors, err83);
errors++;
}
if((typeof data31 == "number") && (isFinite(data31))){
if(data31 > 9007199254740991 || isNaN(data31)){
const err84 = {instancePath:instancePath+"/excerpts/" + i0+"/end_line",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},parentSchema:schema12.properties.excerpts.items.allOf[0].then.properties.end_line,data:data31};
vErrors = keep(vErrors, err84);
errors++;
}
if(data31 < 1 || isNaN(data31)){
const err85 = {instancePath:instancePath+"/excerpts/" + i0+"/end_line",keyword:"minimum",params:{comparison: ">=", limit: 1},parentSchema:schema12.properties.excerpts.items.allOf[0].then.properties.end_line,data:data31};
vErrors = keep(vErrors, err85);
errors++;
}
}
}
}
else {
const err86 = {instancePath:instancePath+"/excerpts/" + i0,keyword:"type",params:{type: "object"},parentSchema:schema12.properties.excerpts.items.allOf[0].then,data:data18};
vErrors = keep(vErrors, err86);
errors++;
}
var _valid2 = _errs51 === errors;
valid11 = _valid2;
}
if(!valid11){
const err87 = {instancePath:instancePath+"/excerpts/" + i0,keyword:"if",params:{failingKeyword: "then"},parentSchema:schema12.properties.excerpts.items.allOf[0],data:data18};
vErrors = keep(vErrors, err87);
errors++;
}
const _errs79 = errors;
let valid14 = true;
const _errs80 = errors;
if(errors === _errs80){
if(data18 && typeof data18 == "object" && !Array.isArray(data18)){
let missing3;
if((data18.kind === undefined) && (missing3 = "kind")){
const err88 = {};
vErrors = keep(vErrors, err88);
errors++;
}
else {
if(data18.kind !== undefined){
if(!(data18.kind === "text")){
const err89 = {};
vErrors = keep(vErrors, err89);
errors++;
}
}
}
}
else {
const err90 = {};
vErrors = keep(vErrors, err90);
errors++;
}
}
var _valid3 = _errs80 === errors;
errors = _errs79;
if(vErrors !== null){
if(_errs79){
vErrors.length = _errs79;
}
else {
vErrors = null;
}
}
if(_valid3){
const _errs83 = errors;
if(data18 && typeof data18 == "object" && !Array.isArray(data18)){
if(data18.kind === undefined){
const err91 = {instancePath:instancePath+"/excerpts/" + i0,keyword:"required",params:{missingProperty: "kind"},parentSchema:schema12.properties.excerpts.items.allOf[1].then,data:data18};
vErrors = keep(vErrors, err91);
errors++;
}
if(data18.cites === undefined){
const err92 = {instancePath:instancePath+"/excerpts/" + i0,keyword:"required",params:{missingProperty: "cites"},parentSchema:schema12.properties.excerpts.items.allOf[1].then,data:data18};
vErrors = keep(vErrors, err92);
errors++;
}
if(data18.path === undefined){
const err93 = {instancePath:instancePath+"/excerpts/" + i0,keyword:"required",params:{missingProperty: "path"},parentSchema:schema12.properties.excerpts.items.allOf[1].then,data:data18};
vErrors = keep(vErrors, err93);
errors++;
}
if(data18.hash === undefined){
const err94 = {instancePath:instancePath+"/excerpts/" + i0,keyword:"required",params:{missingProperty: "hash"},parentSchema:schema12.properties.excerpts.items.allOf[1].then,data:data18};
vErrors = keep(vErrors, err94);
errors++;
}
if(data18.file_hash === undefined){
const err95 = {instancePath:instancePath+"/excerpts/" + i0,keyword:"required",params:{missingProperty: "file_hash"},parentSchema:schema12.properties.excerpts.items.allOf[1].then,data:data18};
vErrors = keep(vErrors, err95);
errors++;
}
if(data18.start === undefined){
const err96 = {instancePath:instancePath+"/excerpts/" + i0,keyword:"required",params:{missingProperty: "start"},parentSchema:schema12.properties.excerpts.items.allOf[1].then,data:data18};
vErrors = keep(vErrors, err96);
errors++;
}
if(data18.end === undefined){
const err97 = {instancePath:instancePath+"/excerpts/" + i0,keyword:"required",params:{missingProperty: "end"},parentSchema:schema12.properties.excerpts.items.allOf[1].then,data:data18};
vErrors = keep(vErrors, err97);
errors++;
}
for(const key3 in data18){
if(!(func2.call(schema12.properties.excerpts.items.allOf[1].then.properties, key3))){
const err98 = {instancePath:instancePath+"/excerpts/" + i0,keyword:"additionalProperties",params:{additionalProperty: key3},parentSchema:schema12.properties.excerpts.items.allOf[1].then,data:data18};
vErrors = keep(vErrors, err98);
errors++;
}
}
if(data18.kind !== undefined){
let data33 = data18.kind;
if(typeof data33 !== "string"){
const err99 = {instancePath:instancePath+"/excerpts/" + i0+"/kind",keyword:"type",params:{type: "string"},parentSchema:schema12.properties.excerpts.items.allOf[1].then.properties.kind,data:data33};
vErrors = keep(vErrors, err99);
errors++;
}
if("text" !== data33){
const err100 = {instancePath:instancePath+"/excerpts/" + i0+"/kind",keyword:"const",params:{allowedValue: "text"},parentSchema:schema12.properties.excerpts.items.allOf[1].then.properties.kind,data:data33};
vErrors = keep(vErrors, err100);
errors++;
}
}
if(data18.cites !== undefined){
let data34 = data18.cites;
if(typeof data34 === "string"){
if(func3(data34) < 1){
const err101 = {instancePath:instancePath+"/excerpts/" + i0+"/cites",keyword:"minLength",params:{limit: 1},parentSchema:schema12.properties.excerpts.items.allOf[1].then.properties.cites,data:data34};
vErrors = keep(vErrors, err101);
errors++;
}
}
else {
const err102 = {instancePath:instancePath+"/excerpts/" + i0+"/cites",keyword:"type",params:{type: "string"},parentSchema:schema12.properties.excerpts.items.allOf[1].then.properties.cites,data:data34};
vErrors = keep(vErrors, err102);
errors++;
}
}
if(data18.path !== undefined){
let data35 = data18.path;
if(typeof data35 === "string"){
if(func3(data35) < 1){
const err103 = {instancePath:instancePath+"/excerpts/" + i0+"/path",keyword:"minLength",params:{limit: 1},parentSchema:schema12.properties.excerpts.items.allOf[1].then.properties.path,data:data35};
vErrors = keep(vErrors, err103);
errors++;
}
}
else {
const err104 = {instancePath:instancePath+"/excerpts/" + i0+"/path",keyword:"type",params:{type: "string"},parentSchema:schema12.properties.excerpts.items.allOf[1].then.properties.path,data:data35};
vErrors = keep(vErrors, err104);
errors++;
}
}
if(data18.hash !== undefined){
let data36 = data18.hash;
if(typeof data36 === "string"){
if(!pattern1.test(data36)){
const err105 = {instancePath:instancePath+"/excerpts/" + i0+"/hash",keyword:"pattern",params:{pattern: "^sha256:[0-9a-f]{64}$"},parentSchema:schema12.properties.excerpts.items.allOf[1].then.properties.hash,data:data36};
vErrors = keep(vErrors, err105);
errors++;
}
}
else {
const err106 = {instancePath:instancePath+"/excerpts/" + i0+"/hash",keyword:"type",params:{type: "string"},parentSchema:schema12.properties.excerpts.items.allOf[1].then.properties.hash,data:data36};
vErrors = keep(vErrors, err106);
errors++;
}
}
if(data18.above !== undefined){
let data37 = data18.above;
if((typeof data37 !== "string") && (data37 !== null)){
const err107 = {instancePath:instancePath+"/excerpts/" + i0+"/above",keyword:"type",params:{type: schema12.properties.excerpts.items.allOf[1].then.properties.above.type},parentSchema:schema12.properties.excerpts.items.allOf[1].then.properties.above,data:data37};
vErrors = keep(vErrors, err107);
errors++;
}
if(typeof data37 === "string"){
if(!pattern1.test(data37)){
const err108 = {instancePath:instancePath+"/excerpts/" + i0+"/above",keyword:"pattern",params:{pattern: "^sha256:[0-9a-f]{64}$"},parentSchema:schema12.properties.excerpts.items.allOf[1].then.properties.above,data:data37};
vErrors = keep(vErrors, err108);
errors++;
}
}
}
if(data18.below !== undefined){
let data38 = data18.below;
if((typeof data38 !== "string") && (data38 !== null)){
const err109 = {instancePath:instancePath+"/excerpts/" + i0+"/below",keyword:"type",params:{type: schema12.properties.excerpts.items.allOf[1].then.properties.below.type},parentSchema:schema12.properties.excerpts.items.allOf[1].then.properties.below,data:data38};
vErrors = keep(vErrors, err109);
errors++;
}
if(typeof data38 === "string"){
if(!pattern1.test(data38)){
const err110 = {instancePath:instancePath+"/excerpts/" + i0+"/below",keyword:"pattern",params:{pattern: "^sha256:[0-9a-f]{64}$"},parentSchema:schema12.properties.excerpts.items.allOf[1].then.properties.below,data:data38};
vErrors = keep(vErrors, err110);
errors++;
}
}
}
if(data18.blob !== undefined){
let data39 = data18.blob;
if((typeof data39 !== "string") && (data39 !== null)){
const err111 = {instancePath:instancePath+"/excerpts/" + i0+"/blob",keyword:"type",params:{type: schema12.properties.excerpts.items.allOf[1].then.properties.blob.type},parentSchema:schema12.properties.excerpts.items.allOf[1].then.properties.blob,data:data39};
vErrors = keep(vErrors, err111);
errors++;
}
if(typeof data39 === "string"){
if(!pattern4.test(data39)){
const err112 = {instancePath:instancePath+"/excerpts/" + i0+"/blob",keyword:"pattern",params:{pattern: "^[0-9a-f]{40}(?:[0-9a-f]{24})?$"},parentSchema:schema12.properties.excerpts.items.allOf[1].then.properties.blob,data:data39};
vErrors = keep(vErrors, err112);
errors++;
}
}
}
if(data18.layout !== undefined){
let data40 = data18.layout;
if((typeof data40 !== "string") && (data40 !== null)){
const err113 = {instancePath:instancePath+"/excerpts/" + i0+"/layout",keyword:"type",params:{type: schema12.properties.excerpts.items.allOf[1].then.properties.layout.type},parentSchema:schema12.properties.excerpts.items.allOf[1].then.properties.layout,data:data40};
vErrors = keep(vErrors, err113);
errors++;
}
if(typeof data40 === "string"){
if(!pattern5.test(data40)){
const err114 = {instancePath:instancePath+"/excerpts/" + i0+"/layout",keyword:"pattern",params:{pattern: "^sha256:[0-9a-f]{64}:(code|words|lines)(:[0-9]{1,9}){4}$"},parentSchema:schema12.properties.excerpts.items.allOf[1].then.properties.layout,data:data40};
vErrors = keep(vErrors, err114);
errors++;
}
}
}
if(data18.replaces !== undefined){
let data41 = data18.replaces;
if((typeof data41 !== "string") && (data41 !== null)){
const err115 = {instancePath:instancePath+"/excerpts/" + i0+"/replaces",keyword:"type",params:{type: schema12.properties.excerpts.items.allOf[1].then.properties.replaces.type},parentSchema:schema12.properties.excerpts.items.allOf[1].then.properties.replaces,data:data41};
vErrors = keep(vErrors, err115);
errors++;
}
if(typeof data41 === "string"){
if(!pattern1.test(data41)){
const err116 = {instancePath:instancePath+"/excerpts/" + i0+"/replaces",keyword:"pattern",params:{pattern: "^sha256:[0-9a-f]{64}$"},parentSchema:schema12.properties.excerpts.items.allOf[1].then.properties.replaces,data:data41};
vErrors = keep(vErrors, err116);
errors++;
}
}
}
if(data18.file_hash !== undefined){
let data42 = data18.file_hash;
if(typeof data42 === "string"){
if(!pattern1.test(data42)){
const err117 = {instancePath:instancePath+"/excerpts/" + i0+"/file_hash",keyword:"pattern",params:{pattern: "^sha256:[0-9a-f]{64}$"},parentSchema:schema12.properties.excerpts.items.allOf[1].then.properties.file_hash,data:data42};
vErrors = keep(vErrors, err117);
errors++;
}
}
else {
const err118 = {instancePath:instancePath+"/excerpts/" + i0+"/file_hash",keyword:"type",params:{type: "string"},parentSchema:schema12.properties.excerpts.items.allOf[1].then.properties.file_hash,data:data42};
vErrors = keep(vErrors, err118);
errors++;
}
}
if(data18.start !== undefined){
let data43 = data18.start;
if(!(((typeof data43 == "number") && (!(data43 % 1) && !isNaN(data43))) && (isFinite(data43)))){
const err119 = {instancePath:instancePath+"/excerpts/" + i0+"/start",keyword:"type",params:{type: "integer"},parentSchema:schema12.properties.excerpts.items.allOf[1].then.properties.start,data:data43};
vErrors = keep(vErrors, err119);
errors++;
}
if((typeof data43 == "number") && (isFinite(data43))){
if(data43 > 9007199254740991 || isNaN(data43)){
const err120 = {instancePath:instancePath+"/excerpts/" + i0+"/start",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},parentSchema:schema12.properties.excerpts.items.allOf[1].then.properties.start,data:data43};
vErrors = keep(vErrors, err120);
errors++;
}
if(data43 < 0 || isNaN(data43)){
const err121 = {instancePath:instancePath+"/excerpts/" + i0+"/start",keyword:"minimum",params:{comparison: ">=", limit: 0},parentSchema:schema12.properties.excerpts.items.allOf[1].then.properties.start,data:data43};
vErrors = keep(vErrors, err121);
errors++;
}
}
}
if(data18.end !== undefined){
let data44 = data18.end;
if(!(((typeof data44 == "number") && (!(data44 % 1) && !isNaN(data44))) && (isFinite(data44)))){
const err122 = {instancePath:instancePath+"/excerpts/" + i0+"/end",keyword:"type",params:{type: "integer"},parentSchema:schema12.properties.excerpts.items.allOf[1].then.properties.end,data:data44};
vErrors = keep(vErrors, err122);
errors++;
}
if((typeof data44 == "number") && (isFinite(data44))){
if(data44 > 9007199254740991 || isNaN(data44)){
const err123 = {instancePath:instancePath+"/excerpts/" + i0+"/end",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},parentSchema:schema12.properties.excerpts.items.allOf[1].then.properties.end,data:data44};
vErrors = keep(vErrors, err123);
errors++;
}
if(data44 < 0 || isNaN(data44)){
const err124 = {instancePath:instancePath+"/excerpts/" + i0+"/end",keyword:"minimum",params:{comparison: ">=", limit: 0},parentSchema:schema12.properties.excerpts.items.allOf[1].then.properties.end,data:data44};
vErrors = keep(vErrors, err124);
errors++;
}
}
}
}
else {
const err125 = {instancePath:instancePath+"/excerpts/" + i0,keyword:"type",params:{type: "object"},parentSchema:schema12.properties.excerpts.items.allOf[1].then,data:data18};
vErrors = keep(vErrors, err125);
errors++;
}
var _valid3 = _errs83 === errors;
valid14 = _valid3;
}
if(!valid14){
const err126 = {instancePath:instancePath+"/excerpts/" + i0,keyword:"if",params:{failingKeyword: "then"},parentSchema:schema12.properties.excerpts.items.allOf[1],data:data18};
vErrors = keep(vErrors, err126);
errors++;
}
const _errs111 = errors;
let valid17 = true;
const _errs112 = errors;
if(errors === _errs112){
if(data18 && typeof data18 == "object" && !Array.isArray(data18)){
let missing4;
if((data18.kind === undefined) && (missing4 = "kind")){
const err127 = {};
vErrors = keep(vErrors, err127);
errors++;
}
else {
if(data18.kind !== undefined){
if(!(data18.kind === "artifact")){
const err128 = {};
vErrors = keep(vErrors, err128);
errors++;
}
}
}
}
else {
const err129 = {};
vErrors = keep(vErrors, err129);
errors++;
}
}
var _valid4 = _errs112 === errors;
errors = _errs111;
if(vErrors !== null){
if(_errs111){
vErrors.length = _errs111;
}
else {
vErrors = null;
}
}
if(_valid4){
const _errs115 = errors;
if(data18 && typeof data18 == "object" && !Array.isArray(data18)){
if(data18.kind === undefined){
const err130 = {instancePath:instancePath+"/excerpts/" + i0,keyword:"required",params:{missingProperty: "kind"},parentSchema:schema12.properties.excerpts.items.allOf[2].then,data:data18};
vErrors = keep(vErrors, err130);
errors++;
}
if(data18.cites === undefined){
const err131 = {instancePath:instancePath+"/excerpts/" + i0,keyword:"required",params:{missingProperty: "cites"},parentSchema:schema12.properties.excerpts.items.allOf[2].then,data:data18};
vErrors = keep(vErrors, err131);
errors++;
}
if(data18.path === undefined){
const err132 = {instancePath:instancePath+"/excerpts/" + i0,keyword:"required",params:{missingProperty: "path"},parentSchema:schema12.properties.excerpts.items.allOf[2].then,data:data18};
vErrors = keep(vErrors, err132);
errors++;
}
if(data18.hash === undefined){
const err133 = {instancePath:instancePath+"/excerpts/" + i0,keyword:"required",params:{missingProperty: "hash"},parentSchema:schema12.properties.excerpts.items.allOf[2].then,data:data18};
vErrors = keep(vErrors, err133);
errors++;
}
if(data18.file_hash === undefined){
const err134 = {instancePath:instancePath+"/excerpts/" + i0,keyword:"required",params:{missingProperty: "file_hash"},parentSchema:schema12.properties.excerpts.items.allOf[2].then,data:data18};
vErrors = keep(vErrors, err134);
errors++;
}
for(const key4 in data18){
if(!(func2.call(schema12.properties.excerpts.items.allOf[2].then.properties, key4))){
const err135 = {instancePath:instancePath+"/excerpts/" + i0,keyword:"additionalProperties",params:{additionalProperty: key4},parentSchema:schema12.properties.excerpts.items.allOf[2].then,data:data18};
vErrors = keep(vErrors, err135);
errors++;
}
}
if(data18.kind !== undefined){
let data46 = data18.kind;
if(typeof data46 !== "string"){
const err136 = {instancePath:instancePath+"/excerpts/" + i0+"/kind",keyword:"type",params:{type: "string"},parentSchema:schema12.properties.excerpts.items.allOf[2].then.properties.kind,data:data46};
vErrors = keep(vErrors, err136);
errors++;
}
if("artifact" !== data46){
const err137 = {instancePath:instancePath+"/excerpts/" + i0+"/kind",keyword:"const",params:{allowedValue: "artifact"},parentSchema:schema12.properties.excerpts.items.allOf[2].then.properties.kind,data:data46};
vErrors = keep(vErrors, err137);
errors++;
}
}
if(data18.cites !== undefined){
let data47 = data18.cites;
if(typeof data47 === "string"){
if(func3(data47) < 1){
const err138 = {instancePath:instancePath+"/excerpts/" + i0+"/cites",keyword:"minLength",params:{limit: 1},parentSchema:schema12.properties.excerpts.items.allOf[2].then.properties.cites,data:data47};
vErrors = keep(vErrors, err138);
errors++;
}
}
else {
const err139 = {instancePath:instancePath+"/excerpts/" + i0+"/cites",keyword:"type",params:{type: "string"},parentSchema:schema12.properties.excerpts.items.allOf[2].then.properties.cites,data:data47};
vErrors = keep(vErrors, err139);
errors++;
}
}
if(data18.path !== undefined){
let data48 = data18.path;
if(typeof data48 === "string"){
if(func3(data48) < 1){
const err140 = {instancePath:instancePath+"/excerpts/" + i0+"/path",keyword:"minLength",params:{limit: 1},parentSchema:schema12.properties.excerpts.items.allOf[2].then.properties.path,data:data48};
vErrors = keep(vErrors, err140);
errors++;
}
}
else {
const err141 = {instancePath:instancePath+"/excerpts/" + i0+"/path",keyword:"type",params:{type: "string"},parentSchema:schema12.properties.excerpts.items.allOf[2].then.properties.path,data:data48};
vErrors = keep(vErrors, err141);
errors++;
}
}
if(data18.hash !== undefined){
let data49 = data18.hash;
if(typeof data49 === "string"){
if(!pattern1.test(data49)){
const err142 = {instancePath:instancePath+"/excerpts/" + i0+"/hash",keyword:"pattern",params:{pattern: "^sha256:[0-9a-f]{64}$"},parentSchema:schema12.properties.excerpts.items.allOf[2].then.properties.hash,data:data49};
vErrors = keep(vErrors, err142);
errors++;
}
}
else {
const err143 = {instancePath:instancePath+"/excerpts/" + i0+"/hash",keyword:"type",params:{type: "string"},parentSchema:schema12.properties.excerpts.items.allOf[2].then.properties.hash,data:data49};
vErrors = keep(vErrors, err143);
errors++;
}
}
if(data18.above !== undefined){
let data50 = data18.above;
if((typeof data50 !== "string") && (data50 !== null)){
const err144 = {instancePath:instancePath+"/excerpts/" + i0+"/above",keyword:"type",params:{type: schema12.properties.excerpts.items.allOf[2].then.properties.above.type},parentSchema:schema12.properties.excerpts.items.allOf[2].then.properties.above,data:data50};
vErrors = keep(vErrors, err144);
errors++;
}
if(typeof data50 === "string"){
if(!pattern1.test(data50)){
const err145 = {instancePath:instancePath+"/excerpts/" + i0+"/above",keyword:"pattern",params:{pattern: "^sha256:[0-9a-f]{64}$"},parentSchema:schema12.properties.excerpts.items.allOf[2].then.properties.above,data:data50};
vErrors = keep(vErrors, err145);
errors++;
}
}
}
if(data18.below !== undefined){
let data51 = data18.below;
if((typeof data51 !== "string") && (data51 !== null)){
const err146 = {instancePath:instancePath+"/excerpts/" + i0+"/below",keyword:"type",params:{type: schema12.properties.excerpts.items.allOf[2].then.properties.below.type},parentSchema:schema12.properties.excerpts.items.allOf[2].then.properties.below,data:data51};
vErrors = keep(vErrors, err146);
errors++;
}
if(typeof data51 === "string"){
if(!pattern1.test(data51)){
const err147 = {instancePath:instancePath+"/excerpts/" + i0+"/below",keyword:"pattern",params:{pattern: "^sha256:[0-9a-f]{64}$"},parentSchema:schema12.properties.excerpts.items.allOf[2].then.properties.below,data:data51};
vErrors = keep(vErrors, err147);
errors++;
}
}
}
if(data18.blob !== undefined){
let data52 = data18.blob;
if((typeof data52 !== "string") && (data52 !== null)){
const err148 = {instancePath:instancePath+"/excerpts/" + i0+"/blob",keyword:"type",params:{type: schema12.properties.excerpts.items.allOf[2].then.properties.blob.type},parentSchema:schema12.properties.excerpts.items.allOf[2].then.properties.blob,data:data52};
vErrors = keep(vErrors, err148);
errors++;
}
if(typeof data52 === "string"){
if(!pattern4.test(data52)){
const err149 = {instancePath:instancePath+"/excerpts/" + i0+"/blob",keyword:"pattern",params:{pattern: "^[0-9a-f]{40}(?:[0-9a-f]{24})?$"},parentSchema:schema12.properties.excerpts.items.allOf[2].then.properties.blob,data:data52};
vErrors = keep(vErrors, err149);
errors++;
}
}
}
if(data18.layout !== undefined){
let data53 = data18.layout;
if((typeof data53 !== "string") && (data53 !== null)){
const err150 = {instancePath:instancePath+"/excerpts/" + i0+"/layout",keyword:"type",params:{type: schema12.properties.excerpts.items.allOf[2].then.properties.layout.type},parentSchema:schema12.properties.excerpts.items.allOf[2].then.properties.layout,data:data53};
vErrors = keep(vErrors, err150);
errors++;
}
if(typeof data53 === "string"){
if(!pattern5.test(data53)){
const err151 = {instancePath:instancePath+"/excerpts/" + i0+"/layout",keyword:"pattern",params:{pattern: "^sha256:[0-9a-f]{64}:(code|words|lines)(:[0-9]{1,9}){4}$"},parentSchema:schema12.properties.excerpts.items.allOf[2].then.properties.layout,data:data53};
vErrors = keep(vErrors, err151);
errors++;
}
}
}
if(data18.replaces !== undefined){
let data54 = data18.replaces;
if((typeof data54 !== "string") && (data54 !== null)){
const err152 = {instancePath:instancePath+"/excerpts/" + i0+"/replaces",keyword:"type",params:{type: schema12.properties.excerpts.items.allOf[2].then.properties.replaces.type},parentSchema:schema12.properties.excerpts.items.allOf[2].then.properties.replaces,data:data54};
vErrors = keep(vErrors, err152);
errors++;
}
if(typeof data54 === "string"){
if(!pattern1.test(data54)){
const err153 = {instancePath:instancePath+"/excerpts/" + i0+"/replaces",keyword:"pattern",params:{pattern: "^sha256:[0-9a-f]{64}$"},parentSchema:schema12.properties.excerpts.items.allOf[2].then.properties.replaces,data:data54};
vErrors = keep(vErrors, err153);
errors++;
}
}
}
if(data18.file_hash !== undefined){
let data55 = data18.file_hash;
if(typeof data55 === "string"){
if(!pattern1.test(data55)){
const err154 = {instancePath:instancePath+"/excerpts/" + i0+"/file_hash",keyword:"pattern",params:{pattern: "^sha256:[0-9a-f]{64}$"},parentSchema:schema12.properties.excerpts.items.allOf[2].then.properties.file_hash,data:data55};
vErrors = keep(vErrors, err154);
errors++;
}
}
else {
const err155 = {instancePath:instancePath+"/excerpts/" + i0+"/file_hash",keyword:"type",params:{type: "string"},parentSchema:schema12.properties.excerpts.items.allOf[2].then.properties.file_hash,data:data55};
vErrors = keep(vErrors, err155);
errors++;
}
}
if(data18.pointer !== undefined){
let data56 = data18.pointer;
if((typeof data56 !== "string") && (data56 !== null)){
const err156 = {instancePath:instancePath+"/excerpts/" + i0+"/pointer",keyword:"type",params:{type: schema12.properties.excerpts.items.allOf[2].then.properties.pointer.type},parentSchema:schema12.properties.excerpts.items.allOf[2].then.properties.pointer,data:data56};
vErrors = keep(vErrors, err156);
errors++;
}
if(typeof data56 === "string"){
if(!pattern29.test(data56)){
const err157 = {instancePath:instancePath+"/excerpts/" + i0+"/pointer",keyword:"pattern",params:{pattern: "^(?![\\s\\S]*~(?![01]))(?:/|$)"},parentSchema:schema12.properties.excerpts.items.allOf[2].then.properties.pointer,data:data56};
vErrors = keep(vErrors, err157);
errors++;
}
}
}
if(data18.row !== undefined){
let data57 = data18.row;
if((typeof data57 != "object") && (!(((typeof data57 == "number") && (!(data57 % 1) && !isNaN(data57))) && (isFinite(data57))))){
const err158 = {instancePath:instancePath+"/excerpts/" + i0+"/row",keyword:"type",params:{type: schema12.properties.excerpts.items.allOf[2].then.properties.row.type},parentSchema:schema12.properties.excerpts.items.allOf[2].then.properties.row,data:data57};
vErrors = keep(vErrors, err158);
errors++;
}
const _errs143 = errors;
let valid21 = true;
const _errs144 = errors;
if(!(((typeof data57 == "number") && (!(data57 % 1) && !isNaN(data57))) && (isFinite(data57)))){
const err159 = {};
vErrors = keep(vErrors, err159);
errors++;
}
var _valid5 = _errs144 === errors;
errors = _errs143;
if(vErrors !== null){
if(_errs143){
vErrors.length = _errs143;
}
else {
vErrors = null;
}
}
if(_valid5){
const _errs146 = errors;
if(!(((typeof data57 == "number") && (!(data57 % 1) && !isNaN(data57))) && (isFinite(data57)))){
const err160 = {instancePath:instancePath+"/excerpts/" + i0+"/row",keyword:"type",params:{type: "integer"},parentSchema:schema12.properties.excerpts.items.allOf[2].then.properties.row.allOf[0].then,data:data57};
vErrors = keep(vErrors, err160);
errors++;
}
if((typeof data57 == "number") && (isFinite(data57))){
if(data57 > 9007199254740991 || isNaN(data57)){
const err161 = {instancePath:instancePath+"/excerpts/" + i0+"/row",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},parentSchema:schema12.properties.excerpts.items.allOf[2].then.properties.row.allOf[0].then,data:data57};
vErrors = keep(vErrors, err161);
errors++;
}
if(data57 < 1 || isNaN(data57)){
const err162 = {instancePath:instancePath+"/excerpts/" + i0+"/row",keyword:"minimum",params:{comparison: ">=", limit: 1},parentSchema:schema12.properties.excerpts.items.allOf[2].then.properties.row.allOf[0].then,data:data57};
vErrors = keep(vErrors, err162);
errors++;
}
}
var _valid5 = _errs146 === errors;
valid21 = _valid5;
}
if(!valid21){
const err163 = {instancePath:instancePath+"/excerpts/" + i0+"/row",keyword:"if",params:{failingKeyword: "then"},parentSchema:schema12.properties.excerpts.items.allOf[2].then.properties.row.allOf[0],data:data57};
vErrors = keep(vErrors, err163);
errors++;
}
const _errs149 = errors;
let valid22 = true;
const _errs150 = errors;
if(!(data57 && typeof data57 == "object" && !Array.isArray(data57))){
const err164 = {};
vErrors = keep(vErrors, err164);
errors++;
}
var _valid6 = _errs150 === errors;
errors = _errs149;
if(vErrors !== null){
if(_errs149){
vErrors.length = _errs149;
}
else {
vErrors = null;
}
}
if(_valid6){
const _errs152 = errors;
if(data57 && typeof data57 == "object" && !Array.isArray(data57)){
if(data57.column === undefined){
const err165 = {instancePath:instancePath+"/excerpts/" + i0+"/row",keyword:"required",params:{missingProperty: "column"},parentSchema:schema12.properties.excerpts.items.allOf[2].then.properties.row.allOf[1].then,data:data57};
vErrors = keep(vErrors, err165);
errors++;
}
if(data57.equals === undefined){
const err166 = {instancePath:instancePath+"/excerpts/" + i0+"/row",keyword:"required",params:{missingProperty: "equals"},parentSchema:schema12.properties.excerpts.items.allOf[2].then.properties.row.allOf[1].then,data:data57};
vErrors = keep(vErrors, err166);
errors++;
}
for(const key5 in data57){
if(!((key5 === "column") || (key5 === "equals"))){
const err167 = {instancePath:instancePath+"/excerpts/" + i0+"/row",keyword:"additionalProperties",params:{additionalProperty: key5},parentSchema:schema12.properties.excerpts.items.allOf[2].then.properties.row.allOf[1].then,data:data57};
vErrors = keep(vErrors, err167);
errors++;
}
}
if(data57.column !== undefined){
let data58 = data57.column;
if(typeof data58 !== "string"){
const err168 = {instancePath:instancePath+"/excerpts/" + i0+"/row/column",keyword:"type",params:{type: "string"},parentSchema:schema12.properties.excerpts.items.allOf[2].then.properties.row.allOf[1].then.properties.column,data:data58};
vErrors = keep(vErrors, err168);
errors++;
}
}
if(data57.equals !== undefined){
let data59 = data57.equals;
if(((typeof data59 !== "string") && (!((typeof data59 == "number") && (isFinite(data59))))) && (typeof data59 !== "boolean")){
const err169 = {instancePath:instancePath+"/excerpts/" + i0+"/row/equals",keyword:"type",params:{type: schema12.properties.excerpts.items.allOf[2].then.properties.row.allOf[1].then.properties.equals.type},parentSchema:schema12.properties.excerpts.items.allOf[2].then.properties.row.allOf[1].then.properties.equals,data:data59};
vErrors = keep(vErrors, err169);
errors++;
}
}
}
else {
const err170 = {instancePath:instancePath+"/excerpts/" + i0+"/row",keyword:"type",params:{type: "object"},parentSchema:schema12.properties.excerpts.items.allOf[2].then.properties.row.allOf[1].then,data:data57};
vErrors = keep(vErrors, err170);
errors++;
}
var _valid6 = _errs152 === errors;
valid22 = _valid6;
}
if(!valid22){
const err171 = {instancePath:instancePath+"/excerpts/" + i0+"/row",keyword:"if",params:{failingKeyword: "then"},parentSchema:schema12.properties.excerpts.items.allOf[2].then.properties.row.allOf[1],data:data57};
vErrors = keep(vErrors, err171);
errors++;
}
const _errs160 = errors;
let valid24 = true;
const _errs161 = errors;
if(!(Array.isArray(data57))){
const err172 = {};
vErrors = keep(vErrors, err172);
errors++;
}
var _valid7 = _errs161 === errors;
errors = _errs160;
if(vErrors !== null){
if(_errs160){
vErrors.length = _errs160;
}
else {
vErrors = null;
}
}
if(_valid7){
const _errs163 = errors;
if(Array.isArray(data57)){
if(data57.length < 1){
const err173 = {instancePath:instancePath+"/excerpts/" + i0+"/row",keyword:"minItems",params:{limit: 1},parentSchema:schema12.properties.excerpts.items.allOf[2].then.properties.row.allOf[2].then,data:data57};
vErrors = keep(vErrors, err173);
errors++;
}
const len1 = data57.length;
for(let i1=0; i1<len1; i1++){
let data60 = data57[i1];
if(data60 && typeof data60 == "object" && !Array.isArray(data60)){
if(data60.column === undefined){
const err174 = {instancePath:instancePath+"/excerpts/" + i0+"/row/" + i1,keyword:"required",params:{missingProperty: "column"},parentSchema:schema12.properties.excerpts.items.allOf[2].then.properties.row.allOf[2].then.items,data:data60};
vErrors = keep(vErrors, err174);
errors++;
}
if(data60.equals === undefined){
const err175 = {instancePath:instancePath+"/excerpts/" + i0+"/row/" + i1,keyword:"required",params:{missingProperty: "equals"},parentSchema:schema12.properties.excerpts.items.allOf[2].then.properties.row.allOf[2].then.items,data:data60};
vErrors = keep(vErrors, err175);
errors++;
}
for(const key6 in data60){
if(!((key6 === "column") || (key6 === "equals"))){
const err176 = {instancePath:instancePath+"/excerpts/" + i0+"/row/" + i1,keyword:"additionalProperties",params:{additionalProperty: key6},parentSchema:schema12.properties.excerpts.items.allOf[2].then.properties.row.allOf[2].then.items,data:data60};
vErrors = keep(vErrors, err176);
errors++;
}
}
if(data60.column !== undefined){
let data61 = data60.column;
if(typeof data61 !== "string"){
const err177 = {instancePath:instancePath+"/excerpts/" + i0+"/row/" + i1+"/column",keyword:"type",params:{type: "string"},parentSchema:schema12.properties.excerpts.items.allOf[2].then.properties.row.allOf[2].then.items.properties.column,data:data61};
vErrors = keep(vErrors, err177);
errors++;
}
}
if(data60.equals !== undefined){
let data62 = data60.equals;
if(((typeof data62 !== "string") && (!((typeof data62 == "number") && (isFinite(data62))))) && (typeof data62 !== "boolean")){
const err178 = {instancePath:instancePath+"/excerpts/" + i0+"/row/" + i1+"/equals",keyword:"type",params:{type: schema12.properties.excerpts.items.allOf[2].then.properties.row.allOf[2].then.items.properties.equals.type},parentSchema:schema12.properties.excerpts.items.allOf[2].then.properties.row.allOf[2].then.items.properties.equals,data:data62};
vErrors = keep(vErrors, err178);
errors++;
}
}
}
else {
const err179 = {instancePath:instancePath+"/excerpts/" + i0+"/row/" + i1,keyword:"type",params:{type: "object"},parentSchema:schema12.properties.excerpts.items.allOf[2].then.properties.row.allOf[2].then.items,data:data60};
vErrors = keep(vErrors, err179);
errors++;
}
}
}
else {
const err180 = {instancePath:instancePath+"/excerpts/" + i0+"/row",keyword:"type",params:{type: "array"},parentSchema:schema12.properties.excerpts.items.allOf[2].then.properties.row.allOf[2].then,data:data57};
vErrors = keep(vErrors, err180);
errors++;
}
var _valid7 = _errs163 === errors;
valid24 = _valid7;
}
if(!valid24){
const err181 = {instancePath:instancePath+"/excerpts/" + i0+"/row",keyword:"if",params:{failingKeyword: "then"},parentSchema:schema12.properties.excerpts.items.allOf[2].then.properties.row.allOf[2],data:data57};
vErrors = keep(vErrors, err181);
errors++;
}
}
if(data18.column !== undefined){
let data63 = data18.column;
if((typeof data63 !== "string") && (data63 !== null)){
const err182 = {instancePath:instancePath+"/excerpts/" + i0+"/column",keyword:"type",params:{type: schema12.properties.excerpts.items.allOf[2].then.properties.column.type},parentSchema:schema12.properties.excerpts.items.allOf[2].then.properties.column,data:data63};
vErrors = keep(vErrors, err182);
errors++;
}
}
if(data18.delimiter !== undefined){
let data64 = data18.delimiter;
if((typeof data64 !== "string") && (data64 !== null)){
const err183 = {instancePath:instancePath+"/excerpts/" + i0+"/delimiter",keyword:"type",params:{type: schema12.properties.excerpts.items.allOf[2].then.properties.delimiter.type},parentSchema:schema12.properties.excerpts.items.allOf[2].then.properties.delimiter,data:data64};
vErrors = keep(vErrors, err183);
errors++;
}
if(typeof data64 === "string"){
if(!pattern30.test(data64)){
const err184 = {instancePath:instancePath+"/excerpts/" + i0+"/delimiter",keyword:"pattern",params:{pattern: "^[^\"\\r\\n]$"},parentSchema:schema12.properties.excerpts.items.allOf[2].then.properties.delimiter,data:data64};
vErrors = keep(vErrors, err184);
errors++;
}
}
}
if(data18.header_row !== undefined){
let data65 = data18.header_row;
if((!(((typeof data65 == "number") && (!(data65 % 1) && !isNaN(data65))) && (isFinite(data65)))) && (data65 !== null)){
const err185 = {instancePath:instancePath+"/excerpts/" + i0+"/header_row",keyword:"type",params:{type: schema12.properties.excerpts.items.allOf[2].then.properties.header_row.type},parentSchema:schema12.properties.excerpts.items.allOf[2].then.properties.header_row,data:data65};
vErrors = keep(vErrors, err185);
errors++;
}
if((typeof data65 == "number") && (isFinite(data65))){
if(data65 > 9007199254740991 || isNaN(data65)){
const err186 = {instancePath:instancePath+"/excerpts/" + i0+"/header_row",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},parentSchema:schema12.properties.excerpts.items.allOf[2].then.properties.header_row,data:data65};
vErrors = keep(vErrors, err186);
errors++;
}
if(data65 < 1 || isNaN(data65)){
const err187 = {instancePath:instancePath+"/excerpts/" + i0+"/header_row",keyword:"minimum",params:{comparison: ">=", limit: 1},parentSchema:schema12.properties.excerpts.items.allOf[2].then.properties.header_row,data:data65};
vErrors = keep(vErrors, err187);
errors++;
}
}
}
if(data18.encoding !== undefined){
let data66 = data18.encoding;
if((typeof data66 !== "string") && (data66 !== null)){
const err188 = {instancePath:instancePath+"/excerpts/" + i0+"/encoding",keyword:"type",params:{type: schema12.properties.excerpts.items.allOf[2].then.properties.encoding.type},parentSchema:schema12.properties.excerpts.items.allOf[2].then.properties.encoding,data:data66};
vErrors = keep(vErrors, err188);
errors++;
}
if(typeof data66 === "string"){
if(!pattern31.test(data66)){
const err189 = {instancePath:instancePath+"/excerpts/" + i0+"/encoding",keyword:"pattern",params:{pattern: "^[\\w.:-]{1,40}$"},parentSchema:schema12.properties.excerpts.items.allOf[2].then.properties.encoding,data:data66};
vErrors = keep(vErrors, err189);
errors++;
}
}
}
}
else {
const err190 = {instancePath:instancePath+"/excerpts/" + i0,keyword:"type",params:{type: "object"},parentSchema:schema12.properties.excerpts.items.allOf[2].then,data:data18};
vErrors = keep(vErrors, err190);
errors++;
}
var _valid4 = _errs115 === errors;
valid17 = _valid4;
}
if(!valid17){
const err191 = {instancePath:instancePath+"/excerpts/" + i0,keyword:"if",params:{failingKeyword: "then"},parentSchema:schema12.properties.excerpts.items.allOf[2],data:data18};
vErrors = keep(vErrors, err191);
errors++;
}
if(data18 && typeof data18 == "object" && !Array.isArray(data18)){
if(data18.kind === undefined){
const err192 = {instancePath:instancePath+"/excerpts/" + i0,keyword:"required",params:{missingProperty: "kind"},parentSchema:schema12.properties.excerpts.items,data:data18};
vErrors = keep(vErrors, err192);
errors++;
}
if(data18.kind !== undefined){
let data67 = data18.kind;
if(!(((data67 === "code") || (data67 === "text")) || (data67 === "artifact"))){
const err193 = {instancePath:instancePath+"/excerpts/" + i0+"/kind",keyword:"enum",params:{allowedValues: schema12.properties.excerpts.items.properties.kind.enum},parentSchema:schema12.properties.excerpts.items.properties.kind,data:data67};
vErrors = keep(vErrors, err193);
errors++;
}
}
}
else {
const err194 = {instancePath:instancePath+"/excerpts/" + i0,keyword:"type",params:{type: "object"},parentSchema:schema12.properties.excerpts.items,data:data18};
vErrors = keep(vErrors, err194);
errors++;
}
}
}
else {
const err195 = {instancePath:instancePath+"/excerpts",keyword:"type",params:{type: "array"},parentSchema:schema12.properties.excerpts,data:data17};
vErrors = keep(vErrors, err195);
errors++;
}
}
if(data.covers !== undefined){
let data68 = data.covers;
if((!(Array.isArray(data68))) && (data68 !== null)){
const err196 = {instancePath:instancePath+"/covers",keyword:"type",params:{type: schema12.properties.covers.type},parentSchema:schema12.properties.covers,data:data68};
vErrors = keep(vErrors, err196);
errors++;
}
if(Array.isArray(data68)){
const len2 = data68.length;
for(let i2=0; i2<len2; i2++){
let data69 = data68[i2];
if(typeof data69 === "string"){
if(!pattern1.test(data69)){
const err197 = {instancePath:instancePath+"/covers/" + i2,keyword:"pattern",params:{pattern: "^sha256:[0-9a-f]{64}$"},parentSchema:schema12.properties.covers.items,data:data69};
vErrors = keep(vErrors, err197);
errors++;
}
}
else {
const err198 = {instancePath:instancePath+"/covers/" + i2,keyword:"type",params:{type: "string"},parentSchema:schema12.properties.covers.items,data:data69};
vErrors = keep(vErrors, err198);
errors++;
}
}
}
}
if(data.fix !== undefined){
let data70 = data.fix;
if((typeof data70 !== "string") && (data70 !== null)){
const err199 = {instancePath:instancePath+"/fix",keyword:"type",params:{type: schema12.properties.fix.type},parentSchema:schema12.properties.fix,data:data70};
vErrors = keep(vErrors, err199);
errors++;
}
if(typeof data70 === "string"){
if(!pattern1.test(data70)){
const err200 = {instancePath:instancePath+"/fix",keyword:"pattern",params:{pattern: "^sha256:[0-9a-f]{64}$"},parentSchema:schema12.properties.fix,data:data70};
vErrors = keep(vErrors, err200);
errors++;
}
}
}
if(data.checksum !== undefined){
let data71 = data.checksum;
if(typeof data71 === "string"){
if(!pattern1.test(data71)){
const err201 = {instancePath:instancePath+"/checksum",keyword:"pattern",params:{pattern: "^sha256:[0-9a-f]{64}$"},parentSchema:schema12.properties.checksum,data:data71};
vErrors = keep(vErrors, err201);
errors++;
}
}
else {
const err202 = {instancePath:instancePath+"/checksum",keyword:"type",params:{type: "string"},parentSchema:schema12.properties.checksum,data:data71};
vErrors = keep(vErrors, err202);
errors++;
}
}
}
else {
const err203 = {instancePath,keyword:"type",params:{type: "object"},parentSchema:schema12,data};
vErrors = keep(vErrors, err203);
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