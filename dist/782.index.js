"use strict";exports.id=782,exports.ids=[782],exports.modules={3070:(function(ie,D,C){C.d(D,{E:function(){return pe}});var J=C(46396);function x(c,i,l,d){if(typeof l!="function")throw new Error("method for before \
hook must be a function");return d||(d={}),Array.isArray(i)?i.reverse().reduce((f,A)=>x.bind(null,c,A,f,d),l)():Promise.resolve().then(()=>c.registry[i]?c.registry[i].reduce((f,A)=>A.hook.bind(null,f,
d),l)():l(d))}function H(c,i,l,d){const f=d;c.registry[l]||(c.registry[l]=[]),i==="before"&&(d=(A,E)=>Promise.resolve().then(f.bind(null,E)).then(A.bind(null,E))),i==="after"&&(d=(A,E)=>{let _;return Promise.
resolve().then(A.bind(null,E)).then(W=>(_=W,f(_,E))).then(()=>_)}),i==="error"&&(d=(A,E)=>Promise.resolve().then(A.bind(null,E)).catch(_=>f(_,E))),c.registry[l].push({hook:d,orig:f})}function K(c,i,l){
if(!c.registry[i])return;const d=c.registry[i].map(f=>f.orig).indexOf(l);d!==-1&&c.registry[i].splice(d,1)}const j=Function.bind,O=j.bind(j);function T(c,i,l){const d=O(K,null).apply(null,l?[i,l]:[i]);
c.api={remove:d},c.remove=d,["before","error","after","wrap"].forEach(f=>{const A=l?[i,f,l]:[i,f];c[f]=c.api[f]=O(H,null).apply(null,A)})}function k(){const c=Symbol("Singular"),i={registry:{}},l=x.bind(
null,i,c);return T(l,i,c),l}function q(){const c={registry:{}},i=x.bind(null,c);return T(i,c),i}var m={Singular:k,Collection:q},F=C(57561),g="0.0.0-development";function ee(c){return`Request failed du\
e to following response errors:
`+c.errors.map(i=>` - ${i.message}`).join(`
`)}var Q=class extends Error{constructor(c,i,l){super(ee(l)),this.request=c,this.headers=i,this.response=l,this.errors=l.errors,this.data=l.data,Error.captureStackTrace&&Error.captureStackTrace(this,this.
constructor)}request;headers;response;name="GraphqlResponseError";errors;data},z=["method","baseUrl","url","headers","request","query","mediaType","operationName"],L=["query","method","url"],B=/\/api\/v3\/?$/;
function V(c,i,l){if(l){if(typeof i=="string"&&"query"in l)return Promise.reject(new Error('[@octokit/graphql] "query" cannot be used as variable name'));for(const E in l)if(L.includes(E))return Promise.
reject(new Error(`[@octokit/graphql] "${E}" cannot be used as variable name`))}const d=typeof i=="string"?Object.assign({query:i},l):i,f=Object.keys(d).reduce((E,_)=>z.includes(_)?(E[_]=d[_],E):(E.variables||
(E.variables={}),E.variables[_]=d[_],E),{}),A=d.baseUrl||c.endpoint.DEFAULTS.baseUrl;return B.test(A)&&(f.url=A.replace(B,"/api/graphql")),c(f).then(E=>{if(E.data.errors){const _={};for(const W of Object.
keys(E.headers))_[W]=E.headers[W];throw new Q(f,_,E.data)}return E.data.data})}function X(c,i){const l=c.defaults(i);return Object.assign((f,A)=>V(l,f,A),{defaults:X.bind(null,l),endpoint:l.endpoint})}
var _e=X(F.E,{headers:{"user-agent":`octokit-graphql.js/${g} ${(0,J.$)()}`},method:"POST",url:"/graphql"});function ge(c){return X(c,{method:"POST",url:"/graphql"})}var te="(?:[a-zA-Z0-9_-]+)",re="\\.",
oe=new RegExp(`^${te}${re}${te}${re}${te}$`),ce=oe.test.bind(oe);async function ye(c){const i=ce(c),l=c.startsWith("v1.")||c.startsWith("ghs_"),d=c.startsWith("ghu_");return{type:"token",token:c,tokenType:i?
"app":l?"installation":d?"user-to-server":"oauth"}}function ae(c){return c.split(/\./).length===3?`bearer ${c}`:`token ${c}`}async function ue(c,i,l,d){const f=i.endpoint.merge(l,d);return f.headers.authorization=
ae(c),i(f)}var be=function(i){if(!i)throw new Error("[@octokit/auth-token] No token passed to createTokenAuth");if(typeof i!="string")throw new Error("[@octokit/auth-token] Token passed to createToken\
Auth is not a string");return i=i.replace(/^(token|bearer) +/i,""),Object.assign(ye.bind(null,i),{hook:ue.bind(null,i)})};const fe="7.0.8",ne=()=>{},le=console.warn.bind(console),we=console.error.bind(
console);function se(c={}){return typeof c.debug!="function"&&(c.debug=ne),typeof c.info!="function"&&(c.info=ne),typeof c.warn!="function"&&(c.warn=le),typeof c.error!="function"&&(c.error=we),c}const P=`\
octokit-core.js/${fe} ${(0,J.$)()}`;class pe{static VERSION=fe;static defaults(i){return class extends this{constructor(...d){const f=d[0]||{};if(typeof i=="function"){super(i(f));return}super(Object.
assign({},i,f,f.userAgent&&i.userAgent?{userAgent:`${f.userAgent} ${i.userAgent}`}:null))}}}static plugins=[];static plugin(...i){const l=this.plugins;return class extends this{static plugins=l.concat(
i.filter(f=>!l.includes(f)))}}constructor(i={}){const l=new m.Collection,d={baseUrl:F.E.endpoint.DEFAULTS.baseUrl,headers:{},request:Object.assign({},i.request,{hook:l.bind(null,"request")}),mediaType:{
previews:[],format:""}};if(d.headers["user-agent"]=i.userAgent?`${i.userAgent} ${P}`:P,i.baseUrl&&(d.baseUrl=i.baseUrl),i.previews&&(d.mediaType.previews=i.previews),i.timeZone&&(d.headers["time-zone"]=
i.timeZone),this.request=F.E.defaults(d),this.graphql=ge(this.request).defaults(d),this.log=se(i.log),this.hook=l,i.authStrategy){const{authStrategy:A,...E}=i,_=A(Object.assign({request:this.request,log:this.
log,octokit:this,octokitOptions:E},i.auth));l.wrap("request",_.hook),this.auth=_}else if(!i.auth)this.auth=async()=>({type:"unauthenticated"});else{const A=be(i.auth);l.wrap("request",A.hook),this.auth=
A}const f=this.constructor;for(let A=0;A<f.plugins.length;++A)Object.assign(this,f.plugins[A](this,i))}request;graphql;log;hook;auth}}),31015:(function(ie,D,C){C.d(D,{G:function(){return J}});class J extends Error{name;status;request;response;constructor(H,K,j){
super(H,{cause:j.cause}),this.name="HttpError",this.status=Number.parseInt(K),Number.isNaN(this.status)&&(this.status=0);"response"in j&&(this.response=j.response);const O=Object.assign({},j.request);
j.request.headers.authorization&&(O.headers=Object.assign({},j.request.headers,{authorization:j.request.headers.authorization.replace(/(?<! ) .*$/," [REDACTED]")})),O.url=O.url.replace(/\bclient_secret=\w+/g,
"client_secret=[REDACTED]").replace(/\baccess_token=\w+/g,"access_token=[REDACTED]"),this.request=O}}}),57561:(function(ie,D,C){C.d(D,{E:function(){return it}});var J=C(46396),x="0.0.0-development",H=`\
octokit-endpoint.js/${x} ${(0,J.$)()}`,K={method:"GET",baseUrl:"https://api.github.com",headers:{accept:"application/vnd.github.v3+json","user-agent":H},mediaType:{format:""}};function j(e){return e?Object.
keys(e).reduce((r,t)=>(r[t.toLowerCase()]=e[t],r),{}):{}}function O(e){if(typeof e!="object"||e===null||Object.prototype.toString.call(e)!=="[object Object]")return!1;const r=Object.getPrototypeOf(e);
if(r===null)return!0;const t=Object.prototype.hasOwnProperty.call(r,"constructor")&&r.constructor;return typeof t=="function"&&t instanceof t&&Function.prototype.call(t)===Function.prototype.call(e)}function T(e,r){
const t=Object.assign({},e);return Object.keys(r).forEach(s=>{O(r[s])?s in e?t[s]=T(e[s],r[s]):Object.assign(t,{[s]:r[s]}):Object.assign(t,{[s]:r[s]})}),t}function k(e){for(const r in e)e[r]===void 0&&
delete e[r];return e}function q(e,r,t){if(typeof r=="string"){let[n,o]=r.split(" ");t=Object.assign(o?{method:n,url:o}:{url:n},t)}else t=Object.assign({},r);t.headers=j(t.headers),k(t),k(t.headers);const s=T(
e||{},t);return t.url==="/graphql"&&(e&&e.mediaType.previews?.length&&(s.mediaType.previews=e.mediaType.previews.filter(n=>!s.mediaType.previews.includes(n)).concat(s.mediaType.previews)),s.mediaType.
previews=(s.mediaType.previews||[]).map(n=>n.replace(/-preview/,""))),s}function m(e,r){const t=/\?/.test(e)?"&":"?",s=Object.keys(r);return s.length===0?e:e+t+s.map(n=>n==="q"?"q="+r.q.split("+").map(
encodeURIComponent).join("+"):`${n}=${encodeURIComponent(r[n])}`).join("&")}var F=/\{[^{}}]+\}/g;function g(e){return e.replace(/(?:^\W+)|(?:(?<!\W)\W+$)/g,"").split(/,/)}function ee(e){const r=e.match(
F);return r?r.map(g).reduce((t,s)=>t.concat(s),[]):[]}function Q(e,r){const t={__proto__:null};for(const s of Object.keys(e))r.indexOf(s)===-1&&(t[s]=e[s]);return t}function z(e){return e.split(/(%[0-9A-Fa-f]{2})/g).
map(function(r){return/%[0-9A-Fa-f]/.test(r)||(r=encodeURI(r).replace(/%5B/g,"[").replace(/%5D/g,"]")),r}).join("")}function L(e){return encodeURIComponent(e).replace(/[!'()*]/g,function(r){return"%"+
r.charCodeAt(0).toString(16).toUpperCase()})}function B(e,r,t){return r=e==="+"||e==="#"?z(r):L(r),t?L(t)+"="+r:r}function V(e){return e!=null}function X(e){return e===";"||e==="&"||e==="?"}function _e(e,r,t,s){
var n=e[t],o=[];if(V(n)&&n!=="")if(typeof n=="string"||typeof n=="number"||typeof n=="bigint"||typeof n=="boolean")n=n.toString(),s&&s!=="*"&&(n=n.substring(0,parseInt(s,10))),o.push(B(r,n,X(r)?t:""));else if(s===
"*")Array.isArray(n)?n.filter(V).forEach(function(a){o.push(B(r,a,X(r)?t:""))}):Object.keys(n).forEach(function(a){V(n[a])&&o.push(B(r,n[a],a))});else{const a=[];Array.isArray(n)?n.filter(V).forEach(function(u){
a.push(B(r,u))}):Object.keys(n).forEach(function(u){V(n[u])&&(a.push(L(u)),a.push(B(r,n[u].toString())))}),X(r)?o.push(L(t)+"="+a.join(",")):a.length!==0&&o.push(a.join(","))}else r===";"?V(n)&&o.push(
L(t)):n===""&&(r==="&"||r==="?")?o.push(L(t)+"="):n===""&&o.push("");return o}function ge(e){return{expand:te.bind(null,e)}}function te(e,r){var t=["+","#",".","/",";","?","&"];return e=e.replace(/\{([^\{\}]+)\}|([^\{\}]+)/g,
function(s,n,o){if(n){let u="";const h=[];if(t.indexOf(n.charAt(0))!==-1&&(u=n.charAt(0),n=n.substr(1)),n.split(/,/g).forEach(function(N){var b=/([^:\*]*)(?::(\d+)|(\*))?/.exec(N);h.push(..._e(r,u,b[1],
b[2]||b[3]))}),u&&u!=="+"){var a=",";return u==="?"?a="&":u!=="#"&&(a=u),(h.length!==0?u:"")+h.join(a)}else return h.join(",")}else return z(o)}),e==="/"?e:e.replace(/\/$/,"")}function re(e){let r=e.method.
toUpperCase(),t=(e.url||"/").replace(/:([a-z]\w+)/g,"{$1}"),s=Object.assign({},e.headers),n,o=Q(e,["method","baseUrl","url","headers","request","mediaType"]);const a=ee(t);t=ge(t).expand(o),/^http/.test(
t)||(t=e.baseUrl+t);const u=Object.keys(e).filter(b=>a.includes(b)).concat("baseUrl"),h=Q(o,u);if(!/application\/octet-stream/i.test(s.accept)&&(e.mediaType.format&&(s.accept=s.accept.split(/,/).map(b=>b.
replace(/application\/vnd(\.\w+)(\.v3)?(\.\w+)?(\+json)?$/,`application/vnd$1$2.${e.mediaType.format}`)).join(",")),t.endsWith("/graphql")&&e.mediaType.previews?.length)){const b=s.accept.match(/(?<![\w-])[\w-]+(?=-preview)/g)||
[];s.accept=b.concat(e.mediaType.previews).map(S=>{const w=e.mediaType.format?`.${e.mediaType.format}`:"+json";return`application/vnd.github.${S}-preview${w}`}).join(",")}return["GET","HEAD"].includes(
r)?t=m(t,h):"data"in h?n=h.data:Object.keys(h).length&&(n=h),!s["content-type"]&&typeof n<"u"&&(s["content-type"]="application/json; charset=utf-8"),["PATCH","PUT"].includes(r)&&typeof n>"u"&&(n=""),Object.
assign({method:r,url:t,headers:s},typeof n<"u"?{body:n}:null,e.request?{request:e.request}:null)}function oe(e,r,t){return re(q(e,r,t))}function ce(e,r){const t=q(e,r),s=oe.bind(null,t);return Object.
assign(s,{DEFAULTS:t,defaults:ce.bind(null,t),merge:q.bind(null,t),parse:re})}var ye=ce(null,K);const ae=32,ue=9,be=59,fe=61,ne=34,le=92,we=44,se=1,P=2,pe=4,c=8,i=16,l=65280,d=se|l,f=new Uint8Array(256);
f[ue]|=P,f[ae]|=P,f[be]|=pe,f[we]|=c;for(let e=128;e<=255;e++)f[e]|=se;for(const e of"!#$%&'*+-.^_`|~")f[e.charCodeAt(0)]|=i;for(let e=48;e<=57;e++)f[e]|=i;for(let e=65;e<=90;e++)f[e]|=se|i;for(let e=97;e<=
122;e++)f[e]|=i;const A=(()=>{const e=function(){};return e.prototype=Object.create(null),e})();function E(e,r=0,t=e.length){let s=!1;for(let n=r;n<t;n++){const o=e.charCodeAt(n);if(o===47){if(s||n===
r||n>=t-1)return!1;s=!0}else if(!W(o))return!1}return s}function _(e,r=0,t=e.length){if(r>=t)return!1;for(let s=r;s<t;s++)if(!W(e.charCodeAt(s)))return!1;return!0}function W(e){return(f[e]&i)!==0}function Pe(e){
const r=e.length;if(r===0)return'""';let t=0;for(;t<r&&W(e.charCodeAt(t));)t++;if(t===r)return e;let s='"',n=0;for(;t<r;){const o=e.charCodeAt(t);if(o!==ue&&(o<ae||o===127||o>255))throw new TypeError(
`Invalid parameter value: ${e}`);(o===34||o===92)&&(s+=`${e.slice(n,t)}\\`,n=t),t++}return`${s}${e.slice(n)}"`}function at(e){const{type:r,parameters:t}=e;if(!r||!E(r))throw new TypeError(`Invalid typ\
e: ${r}`);let s=r;if(t)for(const n of Object.keys(t)){if(!_(n))throw new TypeError(`Invalid parameter name: ${n}`);s+=`; ${n}=${Pe(t[n])}`}return s}function Ue(e,r){const t=pe|(r?.comma===!0?c:0),s=e.
length;let n=r?.start??0;for(;(f[e.charCodeAt(n)]&P)!==0;)n++;let o=n,a=0,u=-1,h=r?.parameters===!1?c:0;for(;o<s;){const w=e.charCodeAt(o),R=f[w];if((R&t)!==0){h|=R&c;break}(R&P)!==0?u===-1&&(u=o):u=-1,
a|=w&l|R,o++}const N=u===-1?o:u,b=e.slice(n,N),S=(a&d)===0?b:b.toLowerCase();return o===s||h!==0?{type:S,index:o,parameters:new A}:De(e,S,o,s,t)}function De(e,r,t,s,n){const o=new A;e:for(;t<s;){for(t++;(f[e.
charCodeAt(t)]&P)!==0;)t++;const a=t;let u=0,h=-1;for(;t<s;){const N=e.charCodeAt(t),b=f[N];if((b&n)!==0){if((b&c)!==0)break e;continue e}if(N===fe){const S=h===-1?t:h,w=e.slice(a,S),R=(u&d)===0?w:w.toLowerCase();
for(t++;(f[e.charCodeAt(t)]&P)!==0;)t++;if(t<s&&e.charCodeAt(t)===ne){const v=++t;let y=!1;for(;t<s;){const $=e.charCodeAt(t);if($===ne){o[R]===void 0&&(o[R]=y?xe(e,v,t):e.slice(v,t)),t++;let Z=0;for(;t<
s;){const Y=e.charCodeAt(t),I=f[Y];if((I&n)!==0){Z=I&c;break}t++}if(Z!==0)break e;continue e}if($===le&&t+1<s){y=!0,t+=2;continue}t++}continue e}const U=t;let M=0,p=-1;for(;t<s;){const v=e.charCodeAt(
t),y=f[v];if((y&n)!==0){M=y&c;break}(y&P)!==0?p===-1&&(p=t):p=-1,t++}if(o[R]===void 0){const v=p===-1?t:p;o[R]=e.slice(U,v)}if(M!==0)break e;continue e}(b&P)!==0?h===-1&&(h=t):h=-1,u|=N&l|b,t++}}return{
type:r,index:t,parameters:o}}function xe(e,r,t){let s="";for(let n=r;n<t;n++)e.charCodeAt(n)===le&&(s+=e.slice(r,n),r=++n);return s+e.slice(r,t)}const Le=/^-?\d+$/,me=/^-?\d+n+$/,G=JSON.stringify,Se=JSON.
parse,Be=/^-?\d+n$/,Re=/([\[:])?"(-?\d+)n"($|\s*[,\}\]])/g,Te=/([\[:])?("-?\d+n+)n("$|"\s*[,\}\]])/g,Oe=e=>e===void 0||typeof e=="function"||typeof e=="symbol",Ae=e=>typeof JSON.isRawJSON=="function"&&
JSON.isRawJSON(e),ke=e=>typeof e!="string"?e:Be.test(e)?BigInt(e.slice(0,-1)):me.test(e)?e.slice(0,-1):e,Ee=(e,r,t,s,n)=>typeof e!="function"?s:e.call(r,t,s,n),Ve=(e,r,t)=>{let s="";typeof t=="number"?
s=" ".repeat(Math.min(10,Math.max(0,Math.floor(t)))):typeof t=="string"&&(s=t.slice(0,10));const n=typeof r=="function",o=Array.isArray(r)?new Set(r.map(String)):null,a="rawJSON"in JSON,u=(p,v,y)=>(y!==
null&&typeof y=="object"&&typeof y.toJSON=="function"&&(y=y.toJSON(v)),n&&(y=r.call(p,v,y)),y!==null&&typeof y=="object"&&(y instanceof Number||y instanceof String||y instanceof Boolean)&&(y=y.valueOf()),
!a&&typeof y=="string"&&me.test(y)?y+"n":typeof y=="bigint"?a?JSON.rawJSON(y.toString()):y.toString()+"n":y),h=u({"":e},"",e);if(Oe(h))return;const N=h===null||typeof h!="object",b=Ae(h);if(N||b)return G(
h);const S=(p,v,y)=>{const $=Array.isArray(y);return{parent:p,key:v,val:y,isArray:$,length:$?y.length:0,keys:$?null:Object.keys(y),index:0,first:!0}},w=[];let R=0;const U=[S({"":h},"",h)],M=new WeakSet(
[h]);for(;U.length>0;){const p=U[U.length-1];p.index===0&&(w.push(p.isArray?"[":"{"),R++);let v=!1;if(p.isArray)if(p.index<p.length){p.first||w.push(","),s&&w.push(`
`+s.repeat(R));const y=p.val[p.index],$=u(p.val,String(p.index),y);if(Oe($))w.push("null"),p.first=!1,p.index++;else{const Z=$!==null&&typeof $=="object",Y=Ae($);if(Z&&!Y){if(M.has($))throw new TypeError(
"Converting circular structure to JSON");M.add($),U.push(S(p.val,String(p.index),$)),p.first=!1,p.index++}else w.push(G($)),p.first=!1,p.index++}}else v=!0;else{for(;p.index<p.keys.length;){const $=p.
keys[p.index++];if(o&&!o.has($))continue;const Y=p.val[$],I=u(p.val,$,Y);if(Oe(I))continue;p.first||w.push(","),s?w.push(`
`+s.repeat(R)+G($)+": "):w.push(G($)+":");const ot=I!==null&&typeof I=="object",ct=Ae(I);if(ot&&!ct){if(M.has(I))throw new TypeError("Converting circular structure to JSON");M.add(I),U.push(S(p.val,$,
I)),p.first=!1;break}else w.push(G(I)),p.first=!1}p.index>=p.keys.length&&U[U.length-1]===p&&(v=!0)}v&&(R--,!p.first&&s&&w.push(`
`+s.repeat(R)),w.push(p.isArray?"]":"}"),M.delete(p.val),U.pop())}return w.join("")},ve=(e,r,t)=>{const s=typeof e=="function",n=Array.isArray(e)?new Set(e.map(String)):null;let o=!0;return function(a,u){
const h=typeof this=="object"&&this!==null&&!Array.isArray(this),N=!o&&n!==null&&h&&!n.has(String(a));if(o=!1,!N)return s&&(u=e.call(this,a,u)),t&&typeof u=="string"&&me.test(u)?u+"n":typeof u=="bigin\
t"?r(u):u}},je=(e,r,t)=>{try{if("rawJSON"in JSON)return G(e,ve(r,a=>JSON.rawJSON(a.toString()),!1),t);if(!e&&typeof e!="bigint")return G(e,r,t);const n=G(e,ve(r,a=>a.toString()+"n",!0),t);return n===void 0?
void 0:n.replace(Re,"$1$2$3").replace(Te,"$1$2$3")}catch(s){if(s instanceof RangeError){const n=Ve(e,r,t);return n===void 0?void 0:"rawJSON"in JSON?n:n.replace(Re,"$1$2$3").replace(Te,"$1$2$3")}throw s}},
he=new Map,We=()=>{const e=JSON.parse.toString();if(he.has(e))return he.get(e);try{const r=JSON.parse("1",(t,s,n)=>!!n?.source&&n.source==="1");return he.set(e,r),r}catch{return he.set(e,!1),!1}},Ge=function(e,r,t,s){
return r=ke(r),Ee(s,this,e,r,t)},Me=(e,r)=>JSON.parse(e,function(t,s,n){const a=typeof s=="number"&&(s>Number.MAX_SAFE_INTEGER||s<Number.MIN_SAFE_INTEGER),h=n!==void 0&&typeof n.source=="string"&&Le.test(
n.source);return a&&h&&(s=BigInt(n.source)),Ee(r,this,t,s,n)}),Ce=Number.MAX_SAFE_INTEGER.toString(),qe=Ce.length,He=/"(?:[^"\\]|\\.)*"|-?(0|[1-9][0-9]*)(\.[0-9]+)?([eE][+-]?[0-9]+)?/g,Qe=/^"-?\d+n+"$/,
ze=new Set([" ","	","\r",`
`]),Xe=(e,r)=>{let t=r;for(;ze.has(e[t]);)t++;return e[t]===":"},Ke=(e,r)=>{const t={"":e},s=[{parent:t,key:"",visited:!1}];for(;s.length>0;){const n=s[s.length-1];if(n.visited){const{parent:o,key:a}=n;
let u=ke(o[a]);u=Ee(r,o,a,u),u===void 0?Reflect.deleteProperty(o,a):Reflect.defineProperty(o,a,{value:u,writable:!0,enumerable:!0,configurable:!0}),s.pop()}else{n.visited=!0;const o=n.parent[n.key];if(o!==
null&&typeof o=="object"){const u=Object.keys(o);for(let h=u.length-1;h>=0;h--)s.push({parent:o,key:u[h],visited:!1})}}}return t[""]},Ie=e=>e.replace(He,(r,t,s,n,o)=>{const a=r[0]==='"';if(a&&Qe.test(
r)){const S=o+r.length;return Xe(e,S)?r:r.slice(0,-1)+'n"'}const h=s||n,N=t&&(t.length<qe||t.length===qe&&t<=Ce);return a||h||N?r:'"'+r+'n"'}),Ze=(e,r)=>typeof e!="function"?e:function(...t){try{return Reflect.
apply(e,this,t)}catch(s){throw r(),s}},Ye=(e,r)=>{if(typeof e!="string"||!e)return Se(e,r);let t=!1;const s=Ze(r,()=>{t=!0});try{if(We())return Me(e,s);const n=Ie(e);return Se(n,function(o,a,u){return Ge.
call(this,o,a,u,s)})}catch(n){if(n instanceof RangeError&&!t){const o=Ie(e),a=Se(o);return Ke(a,r)}throw n}};var de=C(31015),et="10.0.19",tt={headers:{"user-agent":`octokit-request.js/${et} ${(0,J.$)()}`}};
function rt(e){if(typeof e!="object"||e===null||Object.prototype.toString.call(e)!=="[object Object]")return!1;const r=Object.getPrototypeOf(e);if(r===null)return!0;const t=Object.prototype.hasOwnProperty.
call(r,"constructor")&&r.constructor;return typeof t=="function"&&t instanceof t&&Function.prototype.call(t)===Function.prototype.call(e)}var Je=()=>"";async function Fe(e){const r=e.request?.fetch||globalThis.
fetch;if(!r)throw new Error("fetch is not set. Please pass a fetch implementation as new Octokit({ request: { fetch }}). Learn more at https://github.com/octokit/octokit.js/#fetch-missing");const t=e.
request?.log||console,s=e.request?.parseSuccessResponseBody!==!1,n=rt(e.body)||Array.isArray(e.body)?je(e.body):e.body,o=Object.fromEntries(Object.entries(e.headers).map(([S,w])=>[S,String(w)]));let a;
try{a=await r(e.url,{method:e.method,body:n,redirect:e.request?.redirect,headers:o,signal:e.request?.signal,...e.body&&{duplex:"half"}})}catch(S){let w="Unknown Error";if(S instanceof Error){if(S.name===
"AbortError")throw S.status=500,S;w=S.message,S.name==="TypeError"&&"cause"in S&&(S.cause instanceof Error?w=S.cause.message:typeof S.cause=="string"&&(w=S.cause))}const R=new de.G(w,500,{request:e});
throw R.cause=S,R}const u=a.status,h=a.url,N=Object.fromEntries(a.headers),b={url:h,status:u,headers:N,data:""};if("deprecation"in N){const S=N.link&&N.link.match(/<([^<>]+)>; rel="deprecation"/),w=S&&
S.pop();t.warn(`[@octokit/request] "${e.method} ${e.url}" is deprecated. It is scheduled to be removed on ${N.sunset}${w?`. See ${w}`:""}`)}if(u===204||u===205)return b;if(e.method==="HEAD"){if(u<400)
return b;throw new de.G(a.statusText,u,{response:b,request:e})}if(u===304)throw b.data=await Ne(a),new de.G("Not modified",u,{response:b,request:e});if(u>=400)throw b.data=await Ne(a),new de.G(st(b.data),
u,{response:b,request:e});return b.data=s?await Ne(a):a.body,b}async function Ne(e){const r=e.headers.get("content-type");if(!r)return e.text().catch(Je);const t=Ue(r);if(nt(t)){let s="";try{return s=
await e.text(),Ye(s)}catch{return s}}else return t.type.startsWith("text/")||t.parameters.charset?.toLowerCase()==="utf-8"&&t.type!=="application/octet-stream"?e.text().catch(Je):e.arrayBuffer().catch(
()=>new ArrayBuffer(0))}function nt(e){return e.type==="application/json"||e.type==="application/graphql-response+json"||e.type==="application/scim+json"}function st(e){if(typeof e=="string")return e;
if(e instanceof ArrayBuffer)return"Unknown error";if(typeof e=="object"&&e!==null&&"message"in e){const r=e,t="documentation_url"in r?` - ${r.documentation_url}`:"";return Array.isArray(r.errors)?`${r.
message}: ${r.errors.map(s=>je(s)).join(", ")}${t}`:`${r.message}${t}`}return`Unknown error: ${je(e)}`}function $e(e,r){const t=e.defaults(r);return Object.assign(function(n,o){const a=t.merge(n,o);if(!a.
request||!a.request.hook)return Fe(t.parse(a));const u=(h,N)=>Fe(t.parse(t.merge(h,N)));return Object.assign(u,{endpoint:t,defaults:$e.bind(null,t)}),a.request.hook(u,a)},{endpoint:t,defaults:$e.bind(
null,t)})}var it=$e(ye,tt);}),95637:(function(ie,D,C){C.d(D,{lD:function(){return x}});class J{constructor(O){this.i=0,this.string=O,this.whitespace=` 	\r
`,this.quotes=`'"`,this.escapes="\\",this.escapedQuotes='"',this.ansiCQuotes=!0,this.localeQuotes=!0,this.debug=!1}readChar(){return this.string.charAt(this.i++)}processEscapes(O,T,k){if(!k&&!this.escapedQuotes.
includes(T))return O;const q="["+this.escapes.replace(/(.)/g,"\\$1")+"]";if(!k&&this.escapedQuotes.includes(T)){const m=new RegExp(q+"("+q+"|\\"+T+")","g");return O.replace(m,"$1")}if(k){const m={"([\\\
\\'\"?])":g=>g,a:()=>"\x07",b:()=>"\b","e|E":()=>"\x1B",f:()=>"\f",n:()=>`
`,r:()=>"\r",t:()=>"	",v:()=>"\v","([0-7]{1,3})":g=>String.fromCharCode(parseInt(g,8)),"x([0-9a-fA-F]{1,2})":g=>String.fromCharCode(parseInt(g,16)),"u([0-9a-fA-F]{1,4})":g=>String.fromCharCode(parseInt(
g,16)),"U([0-9a-fA-F]{1,8})":g=>String.fromCharCode(parseInt(g,16)),"c(.)":g=>g==="?"?"\x7F":g==="@"?"\0":String.fromCharCode(g.charCodeAt(0)&31)},F=new RegExp(q+"("+Object.keys(m).join("|")+")","g");
return O.replace(F,function(g,ee){for(const Q in m){const z=new RegExp("^"+Q+"$").exec(ee);if(z!==null)return m[Q].apply(null,z.slice(1))}})}}*[Symbol.iterator](){let O=!1,T=!1,k=!1,q=-2,m;for(this.debug&&
console.log("full input:",">"+this.string+"<");;){const F=this.i,g=this.readChar();if(this.debug&&console.log("position:",F,"input:",">"+g+"<","accumulated:",m,"inQuote:",O,"inDollarQuote:",T,"lastDol\
lar:",q,"escaped:",k),g===""){if(O)throw new Error("Got EOF while in a quoted string");if(k)throw new Error("Got EOF while in an escape sequence");m!==void 0&&(yield m);return}if(k){g===`
`||(O?m=(m||"")+k+g:m=(m||"")+g),k=!1;continue}if(this.escapes.includes(g)&&(!O||T!==!1||this.escapedQuotes.includes(O))){k=g;continue}if(O!==!1){if(g===O){m=this.processEscapes(m,O,T==="'"),O=!1,T=!1;
continue}m=(m||"")+g;continue}if(this.quotes.includes(g)){O=g,q===F-1&&(g==="'"&&!this.ansiCQuotes||g==='"'&&!this.localeQuotes||(T=g)),m=m||"",T!==!1&&(m=m.slice(0,-1));continue}if(O===!1&&g==="$"&&(q=
F),this.whitespace.includes(g)){m!==void 0&&(yield m),m=void 0;continue}m=(m||"")+g}}}function x(j){return Array.from(new J(j))}function H(j){return j===""?"''":/[^\w@%\-+=:,./]/.test(j)?("'"+j.replace(
/('+)/g,`'"$1"'`)+"'").replace(/^''|''$/g,""):j}function K(j){if(!Array.isArray(j))throw new TypeError("args should be an array");return j.map(H).join(" ")}}),46396:(function(ie,D,C){C.d(D,{$:function(){
return J}});function J(){return typeof navigator=="object"&&"userAgent"in navigator?navigator.userAgent:typeof process=="object"&&process.version!==void 0?`Node.js/${process.version.substr(1)} (${process.
platform}; ${process.arch})`:"<environment undetectable>"}})};
